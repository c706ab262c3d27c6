#include "core/siguo/player/knowledge.h"

#include "core/siguo/railway.h"
#include "core/siguo/siguo_formations.h"

#include <algorithm>

namespace zhanqi::siguo {
namespace {

RankSet only(Rank rank) {
    return RankSet().set(rank);
}

void learn(RankSet& ranks, Rank rank, bool isThatRank) {
    ranks &= isThatRank ? only(rank) : ~only(rank);
}

/// Once every copy of a rank is accounted for, no other piece of that army has it.
void countArmies(Knowledge& knowledge) {
    for (Seat seat = 0; seat < kSeatCount; ++seat) {
        const auto army = std::span(knowledge).subspan(static_cast<std::size_t>(seat) * kArmySize, kArmySize);
        for (const Rank rank : kRanks) {
            if (std::ranges::count(army, only(rank)) == kCopies[rank]) {
                for (RankSet& ranks : army) {
                    learn(ranks, rank, ranks == only(rank));
                }
            }
        }
    }
}

/// Keeps the ranks of each fighter that some rank of the other could have met with this result.
void fitBattle(Knowledge& knowledge, Rules rules, const Battle& battle) {
    Clash result = battle.attackerFell ? Clash::DefenderWins : Clash::AttackerWins;
    if (battle.attackerFell && battle.defenderFell) {
        result = Clash::BothFall;
    }
    RankSet attackers;
    RankSet defenders;
    for (const Rank attacker : kRanks) {
        if (!knowledge[battle.attacker][attacker]) {
            continue;
        }
        for (const Rank defender : kRanks) {
            if (knowledge[battle.defender][defender] && clash(rules, attacker, defender) == result) {
                attackers.set(attacker);
                defenders.set(defender);
            }
        }
    }
    knowledge[battle.attacker] = attackers;
    knowledge[battle.defender] = defenders;
}

/// What the referee says after a battle, or leaves unsaid, tells Engineers, Marshals and Flags from the rest.
void hearAnnouncements(Knowledge& knowledge, Rules rules, const Ply& ply, const Battle& battle) {
    const auto reveals = ply.all<Revealed>();
    const auto revealed = [&](Revealed::Cause cause, PieceId ofArmy) {
        return std::ranges::any_of(reveals, [&](const Revealed& reveal) {
            return reveal.cause == cause && seatOf(reveal.piece) == seatOf(ofArmy);
        });
    };
    if (rules == Rules::Classic) {
        learn(knowledge[battle.attacker], Engineer, revealed(Revealed::Cause::Scouted, battle.defender));
    }
    if (battle.attackerFell) {
        learn(knowledge[battle.attacker], Marshal, revealed(Revealed::Cause::CommanderFell, battle.attacker));
    }
    if (battle.defenderFell) {
        learn(knowledge[battle.defender], Marshal, revealed(Revealed::Cause::CommanderFell, battle.defender));
    }
    const auto* defeat = ply.find<Defeated>();
    learn(knowledge[battle.defender], Flag, defeat != nullptr && defeat->cause == Defeated::Cause::FlagLost);
}

} // namespace

Knowledge knowledgeAtAGlance(const Snapshot& snapshot) {
    Knowledge knowledge;
    for (PieceId piece = 0; piece < kPieceCount; ++piece) {
        const SeenPiece& seen = snapshot.pieces[piece];
        if (seen.kind != kHiddenKind) {
            knowledge[piece] = only(rankOf(seen.kind));
        } else if (seen.seat != kNoSeat) {
            const bool hasMoved = seen.point != kNoPoint && seen.point != seen.origin;
            for (const Rank rank : kRanks) {
                knowledge[piece][rank] = !setUpObjection(rank, seen.origin) && (isMobile(rank) || !hasMoved);
            }
        }
    }
    countArmies(knowledge);
    return knowledge;
}

Knowledge deduceKnowledge(const Observation& observation) {
    const Rules rules = rulesNamed(observation.rules);
    Knowledge knowledge = knowledgeAtAGlance(observation.snapshot);
    std::vector<Battle> battles;
    for (const Ply& ply : observation.history) {
        if (const auto* moved = ply.find<Moved>()) {
            knowledge[moved->piece].reset(Mine).reset(Flag);
            if (!isOrdinaryPath(rules, moved->path)) {
                learn(knowledge[moved->piece], Engineer, true);
            }
        }
        if (const auto* battle = ply.find<Battle>()) {
            battles.push_back(*battle);
            hearAnnouncements(knowledge, rules, ply, *battle);
        }
    }
    for (Knowledge before{}; before != knowledge;) {
        before = knowledge;
        for (const Battle& battle : battles) {
            fitBattle(knowledge, rules, battle);
        }
        countArmies(knowledge);
    }
    return knowledge;
}

} // namespace zhanqi::siguo
