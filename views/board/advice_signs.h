#pragma once

#include "core/game/analysis.h"

#include <QPainter>

/// The computer's suggestions on a board. An arrow goes the way that the piece would, and nothing covers a name.
namespace zhanqi {

class BoardScene;

void paintHint(QPainter& painter, const BoardScene& scene, const Move& move);
/// Each move with its chance, or the moves to its win or loss; the best stands out.
void paintAppraisals(QPainter& painter, const BoardScene& scene, const std::vector<Appraisal>& moves);

} // namespace zhanqi
