#pragma once

#include <QListWidget>

namespace zhanqi {

/// The rows of an analysis, each wrapped whole. They are rewritten in place, so that one can be pointed at meanwhile.
class AnalysisLines : public QListWidget {
    Q_OBJECT

public:
    AnalysisLines();

    void setLines(const QStringList& lines);
    /// -1 if none.
    int pointedRow() const { return pointed_ < count() ? pointed_ : -1; }
    QSize sizeHint() const override { return {0, 4 * fontMetrics().lineSpacing()}; }
    QSize minimumSizeHint() const override { return sizeHint(); }

signals:
    /// By the mouse, or by the keys while it has the focus.
    void pointed();

protected:
    bool viewportEvent(QEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void point(int row);

    int pointed_ = -1;
};

} // namespace zhanqi
