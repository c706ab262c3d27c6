#pragma once

#include "core/game/analysis.h"

#include <QPainter>

/// The computer's suggestions on a board. An arrow goes the way that the piece would, and nothing covers a name.
namespace zhanqi {

class BoardArt;
class BoardScene;

void paintHint(QPainter& painter, const BoardScene& scene, const Move& move);
/// Each move with its chance, or the moves to its win or loss; the best stands out.
void paintAppraisals(QPainter& painter, const BoardScene& scene, const std::vector<Appraisal>& moves);
/// The pieces that a line would place, numbered; or its first move, where pieces move. Requires a move.
void paintLine(QPainter& painter, const BoardScene& scene, const std::vector<Move>& line);
void paintLeftOut(QPainter& painter, const BoardArt& art, const std::vector<Move>& moves);

} // namespace zhanqi
