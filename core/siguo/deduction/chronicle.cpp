#include "core/siguo/deduction/chronicle.h"

#include "core/siguo/siguo_formations.h"

#include <algorithm>
#include "core/siguo/siguo_events.h"

namespace zhanqi::siguo {
namespace {

/// Where each piece stood before the plies. One that left with its defeated seat, and had no part in them, is taken
/// to have stood where it started.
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
        if (points[piece] == kNoPoint && defeated[seatOf(piece)] && std::ranges::count(points, originOf(piece)) == 0) {
            points[piece] = originOf(piece);
        }
    }
    return points;
}

void count(Conduct::ByEnemy& counts, bool unproven, bool proven) {
    counts[0] += unproven ? 1 : 0;
    counts[1] += proven ? 1 : 0;
}

bool isCamp(Point point) {
    return Board::get().terrain(point) == Terrain::Camp;
}

} // namespace

Point originOf(PieceId piece) {
    return Board::get().places(seatOf(piece))[piece % kArmySize];
}

RankSet setUpRanks(PieceId piece) {
    RankSet ranks = 0;
    for (const Rank rank : kRanks) {
        ranks |= setUpObjection(rank, originOf(piece)) ? 0 : only(rank);
    }
    return ranks;
}

Chronicle::Chronicle(Rules rules, const Snapshot& snapshot, std::span<const Ply> plies)
    : field_(rules, std::ranges::all_of(snapshot.seats, &SeatState::present)) {
    const auto points = pointsBefore(snapshot, plies);
    for (PieceId piece = 0; piece < kPieceCount; ++piece) {
        const Point point = points[piece];
        const bool hasMoved = point != kNoPoint && point != originOf(piece);
        field_.put(piece, Unknown, point);
        facts_[piece] = setUpRanks(piece) & ~(hasMoved ? kImmobileRanks : 0);
        conduct_[piece] = {.point = hasMoved ? point : originOf(piece), .moves = hasMoved ? 1 : 0};
    }
    for (Seat seat = 0; seat < kSeatCount; ++seat) {
        present_[seat] = snapshot.seats[seat].present;
        playing_[seat] = present_[seat] && !snapshot.seats[seat].defeated;
    }
    for (const Ply& ply : plies) {
        record(ply);
    }
}

void Chronicle::record(const Ply& ply) {
    ++plies_;
    if (const auto* moved = ply.find<Moved>()) {
        noteBystanders(moved->piece);
        if (const auto* battle = ply.find<Battle>()) {
            noteBattle(ply, *battle);
            hearAnnouncements(ply, *battle);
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

Chronicle::Company Chronicle::companyOf(PieceId piece) const {
    Company company;
    field_.forEachReach(field_.point(piece), false, [&](Point point) {
        const PieceId other = field_.occupant(point);
        if (other == kNoPiece) {
            company.room = true;
        } else if (field_.areEnemies(seatOf(piece), seatOf(other))) {
            company.enemies[conduct_[other].wins > 0 ? 1 : 0] = true;
        } else if (conduct_[other].wins > 0) {
            company.provenFriend = true;
        }
    });
    return company;
}

void Chronicle::noteBystanders(PieceId mover) {
    const PieceId first = seatOf(mover) * kArmySize;
    for (PieceId piece = first; piece < first + kArmySize; ++piece) {
        if (piece == mover || !field_.isFree(piece)) {
            continue;
        }
        const Company company = companyOf(piece);
        Conduct& conduct = conduct_[piece];

        conduct.attendances += company.provenFriend ? 1 : 0;
        conduct.idleTurns += conduct.moves == 0 && company.room ? 1 : 0;
        count(isCamp(conduct.point) ? conduct.lurks : conduct.stands, company.enemies[0], company.enemies[1]);
    }
}

void Chronicle::noteMove(const Moved& moved) {
    Conduct& conduct = conduct_[moved.piece];
    conduct.point = moved.path.back();
    conduct.lastMovePly = plies_;
    conduct.runs += moved.path.size() > 2 ? 1 : 0;
    if (conduct.moves++ == 0) {
        conduct.firstMovePly = plies_;
        conduct.startingOrder = starters_[seatOf(moved.piece)]++;
        conduct.firstStop = conduct.point;
    }
    facts_[moved.piece] &= ~kImmobileRanks;
    if (conduct.flightPly == 0 && !isOrdinaryPath(field_.rules(), moved.path)) {
        conduct.flightPly = plies_;
        learn(moved.piece, Engineer, true);
    }
    lastSteps_[seatOf(moved.piece)] = stepOf(Move::play(moved.path.front(), moved.path.back()));
}

void Chronicle::noteQuietMove(PieceId piece, Point to) {
    const Company before = companyOf(piece);
    field_.move(piece, to);
    const Company after = companyOf(piece);
    const auto exposed = [&](int proven) { return after.enemies[proven] && !isCamp(to); };
    Conduct& conduct = conduct_[piece];
    count(conduct.retreats, before.enemies[0] && !exposed(0), before.enemies[1] && !exposed(1));
    count(conduct.approaches, exposed(0), after.enemies[1] && !before.enemies[1]);
    conduct.campEntries += isCamp(to) ? 1 : 0;
    conduct.escorts += after.provenFriend ? 1 : 0;
}

void Chronicle::noteBattle(const Ply& ply, const Battle& battle) {
    Conduct& attacker = conduct_[battle.attacker];
    Conduct& defender = conduct_[battle.defender];
    Clash result = battle.attackerFell ? Clash::DefenderWins : Clash::AttackerWins;
    if (battle.attackerFell && battle.defenderFell) {
        result = Clash::BothFall;
    }
    for (Conduct* fighter : {&attacker, &defender}) {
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
void Chronicle::hearAnnouncements(const Ply& ply, const Battle& battle) {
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

void Chronicle::learn(PieceId piece, Rank rank, bool isThatRank) {
    facts_[piece] &= isThatRank ? only(rank) : ~only(rank);
}

} // namespace zhanqi::siguo
