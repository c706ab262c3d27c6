#include "core/siguo/deduction/knowledge.h"

#include "core/siguo/deduction/rank_matching.h"

#include <utility>

namespace zhanqi::siguo {
namespace {

/// By rules, result, whether the fighter attacks, and its opponent's rank.
constexpr auto kFits = [] {
    std::array<std::array<std::array<std::array<RankSet, kRankCount>, 2>, 3>, 2> fits{};
    for (const Rules rules : {Rules::Classic, Rules::Online}) {
        for (const Rank attacker : kRanks) {
            for (const Rank defender : kRanks) {
                auto& byRole = fits[static_cast<int>(rules)][static_cast<int>(clash(rules, attacker, defender))];
                byRole[0][attacker] |= only(defender);
                byRole[1][defender] |= only(attacker);
            }
        }
    }
    return fits;
}();

/// Narrows the knowledge, and remembers which armies are due to be counted again.
struct Narrowing {
    Knowledge knowledge{};
    std::bitset<kSeatCount> changed;

    void keep(PieceId piece, RankSet ranks) {
        if ((knowledge[piece] & ~ranks) != 0 && (knowledge[piece] & ranks) != 0) {
            knowledge[piece] &= ranks;
            changed[seatOf(piece)] = true;
        }
    }

    void countArmy(Seat seat) {
        if (const RankMatching matching(knowledge, seat); matching.exists()) {
            const auto options = matching.options();
            for (int place = 0; place < kArmySize; ++place) {
                keep(seat * kArmySize + place, options[place]);
            }
        }
    }
};

Knowledge propagated(const PublicHistory& history, Narrowing narrowing) {
    const Knowledge& knowledge = narrowing.knowledge;
    const Rules rules = history.field().rules();
    do {
        const std::bitset<kSeatCount> due = std::exchange(narrowing.changed, {});
        for (Seat seat = 0; seat < kSeatCount; ++seat) {
            if (due[seat] && history.isPresent(seat)) {
                narrowing.countArmy(seat);
            }
        }
        // An army that has just been counted gains nothing from another count.
        narrowing.changed.reset();
        for (const Fight& fight : history.fights()) {
            narrowing.keep(fight.attacker, ranksThatFit(rules, fight, fight.attacker, knowledge[fight.defender]));
            narrowing.keep(fight.defender, ranksThatFit(rules, fight, fight.defender, knowledge[fight.attacker]));
        }
    } while (narrowing.changed.any());
    return knowledge;
}

} // namespace

Ranks ranksIn(const Snapshot& snapshot) {
    Ranks ranks{};
    std::ranges::transform(snapshot.pieces, ranks.begin(), rankOf, &SeenPiece::kind);
    return ranks;
}

Ranks ranksSeenBy(const Field& field, Visibility visibility, Seat seat) {
    Ranks ranks{};
    for (PieceId piece = 0; piece < kPieceCount; ++piece) {
        const Seat owner = seatOf(piece);
        const bool seen = seat != kNoSeat && seesArmy(visibility, seat, owner, field.areEnemies(seat, owner));
        ranks[piece] = seen ? field.rank(piece) : Unknown;
    }
    return ranks;
}

RankSet ranksThatFit(Rules rules, const Fight& fight, PieceId fighter, RankSet opposing) {
    const auto& fits = kFits[static_cast<int>(rules)][static_cast<int>(fight.result)][fighter == fight.attacker];
    RankSet ranks = 0;
    for (; opposing != 0; opposing &= opposing - 1) {
        ranks |= fits[lowest(opposing)];
    }
    return ranks;
}

Knowledge deduceKnowledge(const PublicHistory& history, const Ranks& seen) {
    Narrowing narrowing{history.facts()};
    for (PieceId piece = 0; piece < kPieceCount; ++piece) {
        if (seen[piece] != Unknown) {
            narrowing.knowledge[piece] = only(seen[piece]);
        }
    }
    narrowing.changed.set();
    return propagated(history, narrowing);
}

Knowledge updateKnowledge(const PublicHistory& history, const Knowledge& earlier) {
    Narrowing narrowing{earlier};
    for (PieceId piece = 0; piece < kPieceCount; ++piece) {
        narrowing.keep(piece, history.facts()[piece]);
    }
    return propagated(history, narrowing);
}

} // namespace zhanqi::siguo
