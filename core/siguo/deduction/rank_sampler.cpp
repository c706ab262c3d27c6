#include "core/siguo/deduction/rank_sampler.h"

#include "core/siguo/deduction/army_fit.h"

#include <numeric>

namespace zhanqi::siguo {
namespace {

constexpr float kLeastWeight = 1e-6F;
constexpr int kMostDeals = 4;

/// Requires a rank to choose from.
Rank draw(const Odds& weights, RankSet among, Random& random) {
    float sum = 0;
    for (RankSet left = among; left != 0; left &= left - 1) {
        sum += weights[lowest(left)];
    }
    float mark = sum * random.unit();
    while (soleRank(among) == Unknown && (mark -= weights[lowest(among)]) >= 0) {
        among &= among - 1;
    }
    return lowest(among);
}

/// Deals to one piece after another, favouring the ranks of which more are left than the other pieces would expect.
/// False if it had to fall back from `knowledge` on the insight's own.
bool dealArmy(const Insight& insight, const Knowledge& knowledge, Seat seat, Ranks& ranks, Random& random) {
    ArmyFit fit(knowledge, seat);
    const bool fits = fit.exists();
    const Knowledge& allowed = fits ? knowledge : insight.knowledge;
    if (!fits) {
        fit = ArmyFit(allowed, seat);
    }
    std::array<PieceId, kArmySize> order{};
    std::iota(order.begin(), order.end(), seat * kArmySize);
    random.shuffle(order);
    std::ranges::stable_partition(order,
                                  [&](PieceId piece) { return insight.chronicle.field().point(piece) != kNoPoint; });

    Odds left{};
    std::ranges::copy(kCopies, left.begin());
    Odds expected = left;
    for (const PieceId piece : order) {
        Odds weights{};
        for (const Rank rank : kRanks) {
            const float chance = insight.beliefs[piece][rank];
            weights[rank] = std::max(kLeastWeight, chance * left[rank] / std::max(expected[rank], kLeastWeight));
            expected[rank] -= chance;
        }
        RankSet among = allowed[piece];
        Rank rank = draw(weights, among, random);
        while (fit.exists() && !fit.fix(piece % kArmySize, rank)) {
            among &= ~only(rank);
            rank = draw(weights, among, random);
        }
        ranks[piece] = rank;
        left[rank] -= 1;
    }
    return fits;
}

/// False if some battle does not fit the ranks.
bool dealArmies(const Insight& insight, Seat observer, Ranks& ranks, Random& random) {
    const Chronicle& chronicle = insight.chronicle;
    ranks = insight.seen;
    bool fits = true;
    Knowledge knowledge = insight.knowledge;
    for (const int offset : {0, 2, 1, 3}) {
        const Seat seat = (observer + offset) % kSeatCount;
        const auto army = std::span(ranks).subspan(static_cast<std::size_t>(seat) * kArmySize, kArmySize);
        if (!chronicle.isPlaying(seat) || std::ranges::count(army, Unknown) == 0) {
            continue;
        }
        fits = dealArmy(insight, knowledge, seat, ranks, random) && fits;
        for (const Fight& fight : chronicle.fights()) {
            const bool attacked = seatOf(fight.attacker) == seat;
            if (attacked || seatOf(fight.defender) == seat) {
                const PieceId other = attacked ? fight.defender : fight.attacker;
                const Rank rank = ranks[attacked ? fight.attacker : fight.defender];
                knowledge[other] &= ranksThatFit(chronicle.field().rules(), fight, other, only(rank));
            }
        }
    }
    return fits;
}

} // namespace

Ranks sampleRanks(const Insight& insight, Seat observer, Random& random) {
    Ranks ranks{};
    for (int deal = 0; deal < kMostDeals; ++deal) {
        if (dealArmies(insight, observer, ranks, random)) {
            break;
        }
    }
    return ranks;
}

} // namespace zhanqi::siguo
