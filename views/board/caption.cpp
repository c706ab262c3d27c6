#include "views/board/caption.h"

#include "views/board/key_cursor.h"
#include "views/style/theme.h"

#include <limits>

namespace zhanqi {

Caption::Caption(QWidget* board) : QLabel(board), board_(board) {
    setObjectName("boardCaption");
    setProperty("role", "message");
    setAttribute(Qt::WA_TransparentForMouseEvents);
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    hide();
}

void Caption::tell(const QString& text, QPoint subject, const std::vector<Obstacle>& obstacles) {
    setText(text);
    if (!board_->isVisible() || !board_->isEnabled()) {
        hide();
        return;
    }
    setParent(board_->window());
    ensurePolished();
    // A pixel further away costs as much as covering this many at a weight of 1.
    constexpr qint64 kCostOfDistance = 24;
    constexpr qint64 kWeightBesideTheBoard = 2;
    const QPoint origin = board_->mapTo(parentWidget(), QPoint());
    const QRect room = parentWidget()->rect().translated(-origin);
    const int natural = fontMetrics().size(0, text).width() + scaled(24);
    qint64 least = std::numeric_limits<qint64>::max();
    QRect best;
    for (const int widest : {scaled(300), scaled(210)}) {
        const int width = std::min(natural, widest);
        QRect place(0, 0, width, heightForWidth(width));
        for (int top = 0; top <= std::max(0, board_->height() - place.height()); top += scaled(8)) {
            for (int left = room.left(); left <= std::max(room.left(), room.right() - width); left += scaled(8)) {
                place.moveTo(left, top);
                const int beside = width - (place & board_->rect()).width();
                qint64 cost = kCostOfDistance * (place.center() - subject).manhattanLength() +
                              kWeightBesideTheBoard * beside * place.height();
                for (auto obstacle = obstacles.begin(); obstacle != obstacles.end() && cost < least; ++obstacle) {
                    const QRect covered = place & obstacle->rect;
                    cost += qint64{obstacle->weight} * covered.width() * covered.height();
                }
                if (cost < least) {
                    least = cost;
                    best = place;
                }
            }
        }
    }
    setGeometry(best.translated(origin));
    show();
    raise();
}

} // namespace zhanqi
