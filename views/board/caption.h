#pragma once

#include <QLabel>
#include <vector>

namespace zhanqi {

/// A few lines on a board or, if they are too many for that, beside it: wherever they hide least. Clicks pass through
/// it.
class Caption : public QLabel {
public:
    /// A part of the board, in its own coordinates, and how much it matters that it stays in sight.
    struct Obstacle {
        QRect rect;
        int weight;
    };

    /// It becomes a child of the window, and so must go with the board, before the window does.

    explicit Caption(QWidget* board);

    /// As near to `subject` as the obstacles allow.
    void tell(const QString& text, QPoint subject, const std::vector<Obstacle>& obstacles);

private:
    QWidget* board_;
};

} // namespace zhanqi
