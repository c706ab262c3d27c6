#pragma once

#include "core/game/tree_notes.h"

#include <QPainter>

#include <functional>

namespace zhanqi {

/// A picture that can go to any paint device. It owns what it paints.
struct Drawing {
    QSizeF size;
    std::function<void(QPainter&)> paint;
};

/// How a position is set for print, in black and white.
struct DiagramOptions {
    QString caption;
    /// To the pieces and notes, with a line or two around them.
    bool isCropped = true;
    bool hasCoordinates = true;
    /// Pieces are numbered from this move on, and it gets `firstNumber`.
    int firstMove = 1;
    int firstNumber = 1;
    std::vector<Label> labels;
    std::vector<Markup> markup;
};

} // namespace zhanqi
