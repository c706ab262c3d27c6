#pragma once

#include "core/sanguo/threats.h"

namespace zhanqi::sanguo {

/// What a legal move would bring its mover. An attack in hidden play is taken to win.
struct Outlook {
    /// The points of land that it gains and gives up; none in the mobile game.
    std::vector<Point> gained;
    std::vector<Point> lost;
    /// The piece falls with the one that it attacks.
    bool isTrade = false;
    /// To the pieces that it moves, and to the State.
    std::vector<Threat> threats;

    int landChange() const { return static_cast<int>(std::ssize(gained) - std::ssize(lost)); }
};

Outlook outlookOf(const State& state, Step step, const RankOdds& odds = {});

} // namespace zhanqi::sanguo
