#include "core/sanguo/player/knowledge.h"

#include "core/sanguo/advice.h"
#include "core/sanguo/field.h"
#include "core/sanguo/sanguo_events.h"

namespace zhanqi::sanguo {
namespace {

using Knowledge = std::array<Evidence, kPieceCount>;

const RankSet kPersons((1U << Horse) - 1);
const RankSet kSliders = RankSet().set(Horse).set(Chariot).set(Crossbow);

Clash clashOf(const Battle& battle) {
    if (battle.attackerFell == battle.defenderFell) {
        return battle.attackerFell ? Clash::BothFall : Clash::StandOff;
    }
    return battle.attackerFell ? Clash::DefenderWins : Clash::AttackerWins;
}

/// Keeps the ranks of each fighter that some rank of the other could have met with this result. True if any went.
bool fitBattle(Knowledge& knowledge, const Battle& battle) {
    RankSet attackers;
    RankSet defenders;
    for (const Rank attacker : kRanks) {
        for (const Rank defender : kRanks) {
            if (knowledge[battle.attacker].ranks[attacker] && knowledge[battle.defender].ranks[defender] &&
                clash(attacker, defender, true) == clashOf(battle)) {
                attackers.set(attacker);
                defenders.set(defender);
            }
        }
    }
    const bool narrowed =
        attackers != knowledge[battle.attacker].ranks || defenders != knowledge[battle.defender].ranks;
    knowledge[battle.attacker].ranks = attackers;
    knowledge[battle.defender].ranks = defenders;
    return narrowed;
}

class EvidenceCollector {
public:
    EvidenceCollector(Knowledge& knowledge, const Observation& observation)
        : knowledge_(knowledge), field_(modeOf(observation.options)) {
        for (PieceId piece = 0; piece < kPieceCount; ++piece) {
            field_.move(piece, observation.snapshot.pieces[piece].origin);
        }
    }

    void record(const Ply& ply, int number) {
        const auto* moved = ply.find<Moved>();
        const auto* battle = ply.find<Battle>();
        if (moved != nullptr) {
            notePath(*moved, number);
        }
        if (battle != nullptr) {
            noteBattle(*battle, number);
        }
        if (moved != nullptr && (battle == nullptr || clashOf(*battle) == Clash::AttackerWins)) {
            field_.move(moved->piece, moved->path.back());
        }
        removeFallen(ply);
        for (Seat target = 0; target < kSeatCount && (moved != nullptr || ply.find<Passed>() != nullptr); ++target) {
            noteCheckCall(ply.seat, target, std::ranges::count(ply.all<Check>(), target, &Check::target) > 0, number);
        }
    }

    const std::vector<Battle>& battles() const { return battles_; }

private:
    void narrow(PieceId piece, RankSet ranks, const Clue& clue) {
        if ((knowledge_[piece].ranks & ~ranks).any()) {
            knowledge_[piece].ranks &= ranks;
            knowledge_[piece].clues.push_back(clue);
        }
    }

    void notePath(const Moved& moved, int number) {
        const Point from = moved.path.front();
        const Point to = moved.path.back();
        if (moved.path.size() > 2 && !(isInPlain(from) && isInPlain(to))) {
            narrow(moved.piece, kSliders, {.type = Clue::Type::Route, .ply = number, .kinds = "HRB"});
        } else if (field_.isEmpty(to) && field_.isEmpty(2 * to - from) && !isInPlain(from)) {
            ++knowledge_[moved.piece].shortSteps;
        }
    }

    void noteBattle(const Battle& battle, int number) {
        // A stand-off with a State may be for want of a call alone.
        if (battle.isStandOff()) {
            return;
        }
        battles_.push_back(battle);
        knowledge_[battle.attacker].clues.push_back({Clue::Type::Beat, number, battle.defender});
        knowledge_[battle.defender].clues.push_back({Clue::Type::Repelled, number, battle.attacker});
        for (const auto& [piece, fell] :
             {std::pair(battle.attacker, battle.attackerFell), {battle.defender, battle.defenderFell}}) {
            field_.move(piece, fell ? kNoPoint : field_.point(piece));
        }
    }

    void removeFallen(const Ply& ply) {
        for (const Surrounded& surrounded : ply.all<Surrounded>()) {
            for (const PieceId piece : surrounded.pieces) {
                field_.move(piece, kNoPoint);
            }
        }
        for (const Defeated& defeat : ply.all<Defeated>()) {
            for (PieceId piece = firstPieceOf(defeat.seat); piece < firstPieceOf(defeat.seat + 1); ++piece) {
                field_.move(piece, kNoPoint);
            }
        }
    }

    /// Check, or the lack of it, tells whether the pieces next to a State are persons.
    void noteCheckCall(Seat seat, Seat target, bool called, int number) {
        const Point state = field_.point(stateOf(target));
        if (state == kNoPoint || !field_.isTarget(seat, state)) {
            return;
        }
        std::vector<PieceId> suspects;
        for (const int direction : kDirections) {
            const PieceId piece = field_.occupant(state + direction);
            if (piece >= 0 && seatOf(piece) == seat && field_.mayAttackFrom(seat, state + direction) &&
                (knowledge_[piece].ranks & kPersons).any()) {
                suspects.push_back(piece);
            }
        }
        for (const PieceId piece : suspects) {
            if (!called || suspects.size() == 1) {
                narrow(piece, called ? kPersons : kSliders,
                       {.type = called ? CheckClue::GaveCheck : CheckClue::GaveNoCheck, .ply = number});
            }
        }
    }

    Knowledge& knowledge_;
    Field field_;
    std::vector<Battle> battles_;
};

} // namespace

Knowledge gatherEvidence(const Observation& observation) {
    Knowledge knowledge;
    for (PieceId piece = 0; piece < kPieceCount; ++piece) {
        const Rank seen = piece == stateOf(seatOf(piece)) ? TheState : rankOf(observation.snapshot.pieces[piece].kind);
        knowledge[piece].ranks = seen == Unknown ? kPersons | kSliders : RankSet().set(seen);
    }
    if (!modeOf(observation.options).hidden) {
        return knowledge;
    }
    EvidenceCollector collector(knowledge, observation);
    for (int number = 1; number <= std::ssize(observation.history); ++number) {
        collector.record(observation.history[number - 1], number);
    }
    for (bool narrowed = true; narrowed;) {
        narrowed = std::ranges::count_if(collector.battles(),
                                         [&](const Battle& battle) { return fitBattle(knowledge, battle); }) > 0;
    }
    return knowledge;
}

} // namespace zhanqi::sanguo
