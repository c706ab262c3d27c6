#include "views/board/key_cursor.h"

#include "views/board/move_signs.h"

namespace zhanqi {

std::vector<QPointF> KeyCursor::stops() const {
    std::vector<QPointF> all;
    for (const Point point : scene_.art().points()) {
        all.push_back(scene_.art().centre(point));
    }
    for (const Kind kind : scene_.tray().takeable ? scene_.tray().pieces : std::string()) {
        all.push_back(scene_.tray().slotCentre(scene_.art(), kind));
    }
    return all;
}

void KeyCursor::step(QPointF direction, QPointF start) {
    constexpr qreal kSidewaysCost = 1.5;
    constexpr qreal kUnreachable = 1e9;
    const QPointF from = position_.value_or(start);
    const auto cost = [&](QPointF stop) {
        const QPointF way = stop - from;
        const qreal along = QPointF::dotProduct(way, direction);
        if (!shown_) {
            return way.manhattanLength();
        }
        // Of two equal stops the one nearer the middle wins, so that a lattice is crossed in a zigzag, not a slant.
        const qreal across = (way - along * direction).manhattanLength();
        const qreal offCentre = (stop - scene_.sceneRect().center()).manhattanLength();
        return along < 1 ? kUnreachable : along + kSidewaysCost * across + offCentre / 1000;
    };
    if (const QPointF next = std::ranges::min(stops(), {}, cost); cost(next) < kUnreachable) {
        position_ = next;
    }
    shown_ = true;
    scene_.setOverlay(Overlay::Cursor, [this, at = *position_](QPainter& painter) {
        paintCursor(painter, scene_.art().pieceOutline().boundingRect().translated(at));
    });
}

void KeyCursor::hide() {
    shown_ = false;
    scene_.setOverlay(Overlay::Cursor, {});
    scene_.setOverlay(Overlay::Caption, {});
}

void KeyCursor::forget() {
    hide();
    position_.reset();
}

} // namespace zhanqi
