#pragma once

#include "core/session/replay_line.h"

/// What a review makes of the charted seat's game as a whole, in whole sentences. Each requires a review of that seat.
namespace zhanqi {

/// How its chances went, and what moved them most.
QString storyText(const ReplayLine& line);
/// A line for each thing that it did well.
QString praiseText(const ReplayLine& line);
QString turningPointText(const ReplayLine& line, const TurningPoint& point);

} // namespace zhanqi
