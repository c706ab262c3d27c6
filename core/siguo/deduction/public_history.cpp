#include "core/siguo/deduction/public_history.h"

#include "core/siguo/composition.h"
#include "core/siguo/siguo_events.h"
#include "core/siguo/siguo_formations.h"

namespace zhanqi::siguo {
namespace {

void count(PieceHistory::ByEnemy& counts, bool untested, bool winner) {
    counts[0] += untested ? 1 : 0;
    counts[1] += winner ? 1 : 0;
}

bool isCamp(Point point) {
    return Board::get().terrain(point) == Terrain::Camp;
}

} // namespace

Point originOf(PieceId piece) {
    return Board::get().places(seatOf(piece))[piece % kArmySize];
}

std::array<Point, kPieceCount> pointsBefore(const Snapshot& snapshot, std::span<const Ply> plies) {
    std::array<Point, kPieceCount> points{};
    std::ranges::transform(snapshot.pieces, points.begin(), &SeenPiece::point);
    std::bitset<kSeatCount> defeated;
    for (auto ply = plies.rbegin(); ply != plies.rend(); ++ply) {
        if (const auto* moved = ply->find<Moved>()) {
            points[moved->piece] = moved->path.front();
        }
        if (const auto* battle = ply->find<Battle>()) {
            points[battle->defender] = ply->move.to;
        }
        for (const Defeated& defeat : ply->all<Defeated>()) {
            defeated[defeat.seat] = true;
        }
    }
    for (PieceId piece = 0; piece < kPieceCount; ++piece) {
        const Point origin = snapshot.pieces[piece].origin;
        if (points[piece] == kNoPoint && defeated[seatOf(piece)] && std::ranges::count(points, origin) == 0) {
            points[piece] = origin;
        }
    }
    return points;
}

RankSet setUpRanks(const Snapshot& snapshot, PieceId piece) {
    const Detail& detail = detailOf(snapshot);
    const Seat seat = seatOf(piece);
    const SeenPiece& seen = snapshot.pieces[piece];
    const auto isAllowed = [&](Rank rank) {
        if (!detail.isComposed) {
            return !setUpObjection(rank, originOf(piece));
        }
        if (seen.origin == kNoPoint) {
            // It was lost before. Only an army that is out has lost its Flag, or its Marshal without showing that.
            const auto army = std::span(snapshot.pieces).subspan(std::size_t{kArmySize} * seat, kArmySize);
            return std::ranges::count(army, kNoPoint, &SeenPiece::origin) == kArmySize ||
                   (rank != Flag && (rank != Marshal || detail.startsWithoutMarshal[seat]));
        }
        if (detail.startsWithoutMarshal[seat] && (rank == Marshal || (rank == Flag) != (seen.kind == kindOf(Flag)))) {
            return false;
        }
        return !objectionToStanding(seat, rank, seen.origin);
    };
    RankSet ranks = 0;
    for (const Rank rank : kRanks) {
        ranks |= isAllowed(rank) ? only(rank) : 0;
    }
    return ranks;
}

PublicHistory::PublicHistory(Rules rules, const Snapshot& snapshot, std::span<const Ply> plies)
    : field_(rules, std::ranges::all_of(snapshot.seats, &SeatState::present)) {
    const auto points = pointsBefore(snapshot, plies);
    for (PieceId piece = 0; piece < kPieceCount; ++piece) {
        const Point point = points[piece];
        const bool hasMoved = point != kNoPoint && point != originOf(piece);
        field_.put(piece, Unknown, point);
        facts_[piece] = setUpRanks(snapshot, piece) & ~(hasMoved ? kImmobileRanks : 0);
        shown_[piece] = facts_[piece] == only(Flag);
        // However it was lost, its army would have gone with a Flag.
        if (point == kNoPoint && snapshot.isActive(seatOf(piece))) {
            facts_[piece] &= ~only(Flag);
        }
        pieceHistory_[piece] = {.point = hasMoved ? point : originOf(piece), .moves = hasMoved ? 1 : 0};
    }
    for (Seat seat = 0; seat < kSeatCount; ++seat) {
        present_[seat] = snapshot.seats[seat].present;
        playing_[seat] = present_[seat] && !snapshot.seats[seat].defeated;
    }
    for (const Ply& ply : plies) {
        record(ply);
    }
}

void PublicHistory::record(const Ply& ply) {
    ++plies_;
    if (const auto* moved = ply.find<Moved>()) {
        noteIdlePieces(moved->piece);
        if (const auto* battle = ply.find<Battle>()) {
            noteBattle(ply, *battle);
            noteAnnouncements(ply, *battle);
        } else {
            noteQuietMove(moved->piece, ply.move.to);
        }
        noteMove(*moved);
    }
    for (const Revealed& reveal : ply.all<Revealed>()) {
        shown_[reveal.piece] = true;
        facts_[reveal.piece] = only(rankOf(reveal.kind));
    }
    for (const Defeated& defeat : ply.all<Defeated>()) {
        playing_[defeat.seat] = false;
        for (int place = 0; place < kArmySize; ++place) {
            field_.remove(defeat.seat * kArmySize + place);
        }
    }
}

PublicHistory::Surroundings PublicHistory::surroundingsOf(PieceId piece) const {
    Surroundings nearby;
    field_.forEachReach(field_.point(piece), false, [&](Point point) {
        const PieceId other = field_.occupant(point);
        if (other == kNoPiece) {
            nearby.room = true;
        } else if (field_.areEnemies(seatOf(piece), seatOf(other))) {
            nearby.enemies[pieceHistory_[other].wins > 0 ? 1 : 0] = true;
        } else if (pieceHistory_[other].wins > 0) {
            nearby.friendlyWinner = true;
        }
    });
    return nearby;
}

void PublicHistory::noteIdlePieces(PieceId mover) {
    const PieceId first = seatOf(mover) * kArmySize;
    for (PieceId piece = first; piece < first + kArmySize; ++piece) {
        if (piece == mover || !field_.isFree(piece)) {
            continue;
        }
        const Surroundings nearby = surroundingsOf(piece);
        PieceHistory& pieceHistory = pieceHistory_[piece];

        pieceHistory.turnsNearWinner += nearby.friendlyWinner ? 1 : 0;
        pieceHistory.idleTurns += pieceHistory.moves == 0 && nearby.room ? 1 : 0;
        count(isCamp(pieceHistory.point) ? pieceHistory.campWaits : pieceHistory.openWaits, nearby.enemies[0],
              nearby.enemies[1]);
    }
}

void PublicHistory::noteMove(const Moved& moved) {
    PieceHistory& pieceHistory = pieceHistory_[moved.piece];
    pieceHistory.point = moved.path.back();
    pieceHistory.lastMovePly = plies_;
    pieceHistory.runs += moved.path.size() > 2 ? 1 : 0;
    if (pieceHistory.moves++ == 0) {
        pieceHistory.firstMovePly = plies_;
        pieceHistory.startingOrder = piecesMoved_[seatOf(moved.piece)]++;
        pieceHistory.firstStop = pieceHistory.point;
    }
    facts_[moved.piece] &= ~kImmobileRanks;
    if (pieceHistory.engineerMovePly == 0 && !isOrdinaryPath(field_.rules(), moved.path)) {
        pieceHistory.engineerMovePly = plies_;
        learn(moved.piece, Engineer, true);
    }
    lastMovePlies_[seatOf(moved.piece)] = plies_;
    lastSteps_[seatOf(moved.piece)] = stepOf(Move::play(moved.path.front(), moved.path.back()));
}

void PublicHistory::noteQuietMove(PieceId piece, Point to) {
    const Surroundings before = surroundingsOf(piece);
    field_.move(piece, to);
    const Surroundings after = surroundingsOf(piece);
    const auto exposed = [&](int winner) { return after.enemies[winner] && !isCamp(to); };
    PieceHistory& pieceHistory = pieceHistory_[piece];
    count(pieceHistory.retreats, before.enemies[0] && !exposed(0), before.enemies[1] && !exposed(1));
    count(pieceHistory.approaches, exposed(0), after.enemies[1] && !before.enemies[1]);
    pieceHistory.campEntries += isCamp(to) ? 1 : 0;
    pieceHistory.movesNearWinner += after.friendlyWinner ? 1 : 0;
}

void PublicHistory::noteBattle(const Ply& ply, const Battle& battle) {
    PieceHistory& attacker = pieceHistory_[battle.attacker];
    PieceHistory& defender = pieceHistory_[battle.defender];
    Clash result = battle.attackerFell ? Clash::DefenderWins : Clash::AttackerWins;
    if (battle.attackerFell && battle.defenderFell) {
        result = Clash::BothFall;
    }
    for (PieceHistory* fighter : {&attacker, &defender}) {
        fighter->lastFight = static_cast<int>(fights_.size());
        fighter->firstFight = fighter->firstFight < 0 ? fighter->lastFight : fighter->firstFight;
    }
    fights_.push_back({plies_, battle.attacker, battle.defender, result, attacker.wins, defender.wins,
                       defender.moves > 0, ply.move.to});
    ++attacker.attacks;
    attacker.wins += battle.attackerFell ? 0 : 1;
    defender.wins += battle.defenderFell ? 0 : 1;
    if (battle.defenderFell) {
        field_.remove(battle.defender);
    }
    field_.move(battle.attacker, battle.attackerFell ? kNoPoint : ply.move.to);
}

/// What the referee says after a battle, or leaves unsaid, tells Engineers, Marshals and Flags from the rest.
void PublicHistory::noteAnnouncements(const Ply& ply, const Battle& battle) {
    const auto reveals = ply.all<Revealed>();
    const auto revealed = [&](Reveal cause, PieceId ofArmy) {
        return std::ranges::any_of(reveals, [&](const Revealed& reveal) {
            return reveal.cause == cause && seatOf(reveal.piece) == seatOf(ofArmy);
        });
    };
    if (field_.rules() == Rules::Classic) {
        learn(battle.attacker, Engineer, revealed(Reveal::Scouted, battle.defender));
    }
    if (battle.attackerFell) {
        learn(battle.attacker, Marshal, revealed(Reveal::CommanderFell, battle.attacker));
    }
    if (battle.defenderFell) {
        learn(battle.defender, Marshal, revealed(Reveal::CommanderFell, battle.defender));
    }
    const auto* defeat = ply.find<Defeated>();
    learn(battle.defender, Flag, defeat != nullptr && defeat->cause == SiguoDefeat::FlagLost);
}

void PublicHistory::learn(PieceId piece, Rank rank, bool isThatRank) {
    facts_[piece] &= isThatRank ? only(rank) : ~only(rank);
}

} // namespace zhanqi::siguo
