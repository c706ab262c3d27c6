#include "core/siguo/deduction/knowledge.h"

#include "core/siguo/deduction/rank_matching.h"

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
    Knowledge& knowledge = narrowing.knowledge;
    for (PieceId piece = 0; piece < kPieceCount; ++piece) {
        if (seen[piece] != Unknown) {
            knowledge[piece] = only(seen[piece]);
        }
    }
    const Rules rules = history.field().rules();
    std::bitset<kSeatCount> due;
    due.set();
    while (due.any()) {
        for (const Fight& fight : history.fights()) {
            narrowing.keep(fight.attacker, ranksThatFit(rules, fight, fight.attacker, knowledge[fight.defender]));
            narrowing.keep(fight.defender, ranksThatFit(rules, fight, fight.defender, knowledge[fight.attacker]));
        }
        for (Seat seat = 0; seat < kSeatCount; ++seat) {
            if (history.isPresent(seat) && (due[seat] || narrowing.changed[seat])) {
                narrowing.countArmy(seat);
            }
        }
        due = narrowing.changed;
        narrowing.changed.reset();
    }
    return knowledge;
}

} // namespace zhanqi::siguo
