#include "core/gomoku/player/observed_board.h"

#include "core/gomoku/gomoku_position.h"

namespace zhanqi::gomoku {

ThreatBoard boardOf(Rules rules, const Snapshot& snapshot) {
    std::array recent{kNoPoint, kNoPoint};
    for (std::size_t age = 0; age < std::min(recent.size(), snapshot.pieces.size()); ++age) {
        recent[age] = snapshot.pieces.rbegin()[static_cast<std::ptrdiff_t>(age)].origin;
    }
    return {gridOf(rules, snapshot), static_cast<Colour>(snapshot.turn), recent};
}

} // namespace zhanqi::gomoku
