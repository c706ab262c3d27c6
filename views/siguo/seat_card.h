#pragma once

#include "core/siguo/deduction/certainties.h"

#include <QPainter>

namespace zhanqi::siguo {

/// What stands under a seat's plate.
struct SeatCard {
    QColor colour;
    /// The seat's last move, and what the referee said of it.
    QString deed;
    bool isAnnounced = false;
    /// That move was an attack on the viewer.
    bool isAlarming = false;
    bool hasShownFlag = false;
    LossCount losses;

    void paint(QPainter& painter, const QRectF& rect) const;
    bool operator==(const SeatCard&) const = default;
};

} // namespace zhanqi::siguo
