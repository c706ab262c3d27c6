#pragma once

#include "views/text/tr.h"

#include <QFrame>
#include <QLabel>

namespace zhanqi {

/// A few figures side by side on a card, each large above its caption.
class FigureRow : public QFrame {
public:
    /// `role` is that of the figures.
    explicit FigureRow(const std::vector<Text>& captions, const char* role = "title");

    /// One for each caption.
    void setFigures(const QStringList& figures);

private:
    QList<QLabel*> figures_;
};

} // namespace zhanqi
