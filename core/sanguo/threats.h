#pragma once

#include "core/sanguo/state.h"

/// What a careful player would see on the board without a search.
namespace zhanqi::sanguo {

/// For each piece, the chance of each rank. Only hidden play needs them, to weigh an attack.
using RankOdds = std::array<std::array<double, kRankCount>, kPieceCount>;

/// A move by which an enemy could fell a piece, if the board stood still until its turn.
struct Threat {
    enum class Way { Attack, Shot, Trade, Surrounding };
    PieceId victim = kNoPiece;
    PieceId attacker = kNoPiece;
    Way way = Way::Attack;
    /// That the ranks allow it.
    double chance = 1;
    bool operator==(const Threat&) const = default;
};

/// One for each victim and attacker, the gravest first: to the State, then to the persons from the highest down. None
/// comes from a kingdom that has no turn left. A trade counts only if it fells a General or better, with a Crossbow.
/// In hidden play a threat counts from a chance of one in three.
std::vector<Threat> threatsTo(const State& state, Seat seat, const RankOdds& odds = {});
/// Its threats to the others, if they are likelier than not.
std::vector<Threat> threatsBy(const State& state, Seat seat, const RankOdds& odds = {});

/// The lines along which the enemy's set-up faces the seat's, with nothing between: from the enemy's place to the
/// seat's. A piece that slides, or in open play a shot, can strike along them on the first move.
std::vector<Step> firstMoveLines(bool mobile, Seat seat, Seat enemy);

} // namespace zhanqi::sanguo
