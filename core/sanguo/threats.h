#pragma once

#include "core/sanguo/state.h"

/// What a careful player would see on the board without a search.
namespace zhanqi::sanguo {

/// A move by which an enemy could fell a piece, if the board stood still until its turn.
struct Threat {
    enum class Way { Attack, Shot, Trade, Surrounding };

    PieceId victim = kNoPiece;
    PieceId attacker = kNoPiece;
    Way way = Way::Attack;
    bool operator==(const Threat&) const = default;
};

/// One for each victim and attacker. None in hidden play, or from a kingdom that has no turn left.
std::vector<Threat> threatsTo(const State& state, Seat seat);

/// What a legal move would bring its mover. An attack in hidden play is taken to win.
struct Outlook {
    /// The points of territory that it gains and gives up; none in the mobile game.
    std::vector<Point> gained;
    std::vector<Point> lost;
    /// The piece falls with the one that it attacks.
    bool isTrade = false;
    /// To the pieces that it moves, and to the State.
    std::vector<Threat> threats;
};

Outlook outlookOf(const State& state, Step step);

/// The lines along which the enemy's set-up faces the seat's, with nothing between: from the enemy's place to the
/// seat's. A piece that slides, or in open play a shot, can strike along them on the first move.
std::vector<Step> firstMoveLines(bool mobile, Seat seat, Seat enemy);

} // namespace zhanqi::sanguo
