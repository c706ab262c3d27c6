#include "core/siguo/player/character_habits.h"

#include "core/siguo/board.h"

#include <algorithm>

namespace zhanqi::siguo {
namespace {

/// In plies.
constexpr std::size_t kEarlyInGame = 60;

Rank rankOfMover(const Observation& known, const Move& move) {
    return rankOf(known.snapshot.pieces[known.snapshot.pieceAt(move.from)].kind);
}

bool isAnAttack(const Observation& known, const Move& move) {
    return known.snapshot.pieceAt(move.to) != kNoPiece;
}

/// The points of the pieces that have won a battle against the observer's own.
std::vector<Point> pointsOfVictors(const Observation& known) {
    std::vector<Point> points;
    for (const Ply& ply : known.history) {
        const auto* battle = ply.find<Battle>();
        if (battle != nullptr && seatOf(battle->attackerFell ? battle->attacker : battle->defender) == known.seat) {
            points.push_back(known.snapshot.pieces[battle->attackerFell ? battle->defender : battle->attacker].point);
        }
    }
    return points;
}

std::vector<Move> allAttacks(const Observation& known) {
    return legalMovesThat(known, [&](const Move& move) { return isAnAttack(known, move); });
}

template <Rank Attacker> std::vector<Move> attacksBy(const Observation& known) {
    return legalMovesThat(
        known, [&](const Move& move) { return isAnAttack(known, move) && rankOfMover(known, move) == Attacker; });
}

std::vector<Move> earlyMarshalAttacks(const Observation& known) {
    return known.history.size() < kEarlyInGame ? attacksBy<Marshal>(known) : std::vector<Move>();
}

std::vector<Move> earlyMarshalMoves(const Observation& known) {
    return legalMovesThat(known, [&](const Move& move) {
        return known.history.size() < kEarlyInGame && rankOfMover(known, move) == Marshal;
    });
}

std::vector<Move> movesIntoCamps(const Observation& known) {
    return legalMovesThat(known, [](const Move& move) {
        return Board::get().terrain(move.to) == Terrain::Camp && Board::get().terrain(move.from) != Terrain::Camp;
    });
}

/// A Major or less walks up to a piece that has shown its strength, as a Bomb would.
std::vector<Move> bluffs(const Observation& known) {
    const std::vector<Point> victors = pointsOfVictors(known);
    return legalMovesThat(known, [&](const Move& move) {
        const Rank rank = rankOfMover(known, move);
        const std::span<const std::uint8_t> around = Board::get().neighbours(move.to);
        return rank > Engineer && rank <= Major && !isAnAttack(known, move) &&
               std::ranges::find_first_of(around, victors) != around.end();
    });
}

std::vector<Move> revenges(const Observation& known) {
    const std::vector<Point> victors = pointsOfVictors(known);
    return legalMovesThat(known, [&](const Move& move) {
        return rankOfMover(known, move) >= Brigadier && std::ranges::count(victors, move.to) > 0;
    });
}

/// While the enemy on the right is there to be attacked, and its own area is not invaded.
std::vector<Move> attacksOnTheLeft(const Observation& known) {
    const Seat right = (known.seat + 1) % kSeatCount;
    return legalMovesThat(known, [&](const Move& move) {
        return known.snapshot.isActive(right) && isAnAttack(known, move) && areaOf(move.to) != known.seat &&
               seatOf(known.snapshot.pieceAt(move.to)) != right;
    });
}

} // namespace

std::vector<Habit> characterHabits() {
    return {{"shuns attacks", allAttacks, true},
            {"attacks", allAttacks},
            {"attacks early with the Marshal", earlyMarshalAttacks},
            {"attacks with Bombs", attacksBy<Bomb>},
            {"attacks with Engineers", attacksBy<Engineer>},
            {"takes camps", movesIntoCamps},
            {"bluffs", bluffs},
            {"takes revenge", revenges},
            {"spares the left", attacksOnTheLeft, true},
            {"holds the Marshal back", earlyMarshalMoves, true}};
}

} // namespace zhanqi::siguo
