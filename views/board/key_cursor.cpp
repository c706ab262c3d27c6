#include "views/board/key_cursor.h"

#include "views/board/move_signs.h"

namespace zhanqi {

std::vector<QPointF> KeyCursor::stops() const {
    std::vector<QPointF> all;
    for (const Point point : scene_.art().points()) {
        all.push_back(scene_.art().centre(point));
    }
    const Tray& tray = scene_.tray();
    for (const Kind kind : tray.kinds) {
        if (tray.takeable && tray.pieces.find(kind) != std::string::npos) {
            all.push_back(tray.slotCentre(scene_.art(), kind));
        }
    }
    return all;
}

void KeyCursor::step(QPointF direction, QPointF start) {
    if (!shown_) {
        moveTo(std::ranges::min(stops(), {},
                                [&](QPointF stop) { return (stop - position_.value_or(start)).manhattanLength(); }));
        return;
    }
    constexpr qreal kUnreachable = 1e9;
    const QPointF from(direction.y() != 0 ? column_ : position_->x(), position_->y());
    const QSizeF piece = scene_.art().pieceOutline().boundingRect().size();
    const qreal lane = 0.6 * (direction.y() != 0 ? piece.width() : piece.height());
    const QRectF tray = scene_.art().trayRect();
    const auto cost = [&](QPointF stop) {
        const qreal along = QPointF::dotProduct(stop - from, direction);
        const qreal across = (stop - from - along * direction).manhattanLength();
        // The tray is in line with nothing.
        const bool isInLine = across < lane || tray.contains(stop) || tray.contains(*position_);
        return along < 1 || !isInLine ? kUnreachable : along + across * (across < lane ? 0.5 : 3);
    };
    if (const QPointF next = std::ranges::min(stops(), {}, cost); cost(next) < kUnreachable) {
        const qreal column = direction.y() != 0 && std::abs(next.x() - column_) < lane ? column_ : next.x();
        moveTo(next);
        column_ = column;
    }
}

void KeyCursor::cycle(const std::vector<Point>& points, int direction) {
    const auto order = [direction](QPointF at) {
        return std::pair(direction * qRound(at.y()), direction * qRound(at.x()));
    };
    const auto distance = [&](Point point) {
        const auto own = order(scene_.art().centre(point));
        return std::pair(shown_ && own <= order(*position_), own);
    };
    if (!points.empty()) {
        moveTo(scene_.art().centre(std::ranges::min(points, {}, distance)));
    }
}

void KeyCursor::moveTo(QPointF stop) {
    position_ = stop;
    column_ = stop.x();
    shown_ = true;
    scene_.setOverlay(Overlay::Cursor, [this, stop](QPainter& painter) {
        paintCursor(painter, scene_.art().pieceOutline().boundingRect().translated(stop));
    });
}

void KeyCursor::hide() {
    shown_ = false;
    scene_.setOverlay(Overlay::Cursor, {});
}

void KeyCursor::forget() {
    hide();
    position_.reset();
}

} // namespace zhanqi
