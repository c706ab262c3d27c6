#pragma once

#include "core/game/random.h"
#include "core/gomoku/threats/threat_board.h"

namespace zhanqi::gomoku {

/// The ways in which a weak player falls short of what people mostly play.
struct Weaknesses {
    /// At 1 each move is as likely as it is among people; nearer 0, the likeliest is played more often.
    float temperature = 1;
    /// Added to the logit of a move for each of the player's own lines that it builds.
    float ownPlan = 0;
    /// The odds of overlooking an enemy three that is straight, unbroken and just made. Others are harder to see.
    float overlooksThree = 0;
    float overlooksFour = 0;
};

/// A move that a person might play, with no search. It never fouls, and always sees its own five and open four.
/// Those `avoided` are less likely. kNoPoint if there is no legal move but those left out.
Point humanMove(const ThreatBoard& board, const Weaknesses& weaknesses, const std::vector<Point>& avoided,
                const std::vector<Point>& leftOut, Random& random);

} // namespace zhanqi::gomoku
