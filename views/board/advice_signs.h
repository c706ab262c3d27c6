#pragma once

#include "core/game/analysis.h"

#include <QPainter>

/// The computer's suggestions on a board. An arrow goes the way that the piece would, and nothing covers a name.
namespace zhanqi {

class BoardArt;
class BoardScene;

inline constexpr QColor kBestMove(0x0d, 0x7a, 0x3e);
inline constexpr QColor kOtherMove(0x1d, 0x4f, 0x91);

void paintHint(QPainter& painter, const BoardScene& scene, const Move& move);
/// Each move with its chance, or the moves to its win or loss; the best stands out.
void paintAppraisals(QPainter& painter, const BoardScene& scene, const std::vector<Appraisal>& moves);
/// The pieces that a line would place, or an arrow for each move, numbered. Requires a move.
void paintLine(QPainter& painter, const BoardScene& scene, const std::vector<Move>& line, const QColor& colour);
void paintLeftOut(QPainter& painter, const BoardArt& art, const std::vector<Move>& moves);

} // namespace zhanqi
