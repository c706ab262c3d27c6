#include "core/siguo/deduction/rank_sampler.h"

#include "core/siguo/deduction/rank_matching.h"

#include <numeric>

namespace zhanqi::siguo {
namespace {

constexpr float kLeastWeight = 1e-6F;
constexpr int kMostAttempts = 4;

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

/// Samples one piece after another, favouring the ranks of which more are left than the other pieces would expect.
/// False if it had to fall back from `knowledge` on the belief state's own.
bool sampleArmy(const BeliefState& belief, const Knowledge& knowledge, Seat seat, Ranks& ranks, Random& random) {
    RankMatching matching(knowledge, seat);
    const bool fits = matching.exists();
    const Knowledge& allowed = fits ? knowledge : belief.knowledge;
    if (!fits) {
        matching = RankMatching(allowed, seat);
    }
    std::array<PieceId, kArmySize> order{};
    std::iota(order.begin(), order.end(), seat * kArmySize);
    random.shuffle(order);
    std::ranges::stable_partition(order,
                                  [&](PieceId piece) { return belief.history.field().point(piece) != kNoPoint; });

    Odds left{};
    std::ranges::copy(kCopies, left.begin());
    Odds expected = left;
    for (const PieceId piece : order) {
        Odds weights{};
        for (const Rank rank : kRanks) {
            const float chance = belief.beliefs[piece][rank];
            weights[rank] = std::max(kLeastWeight, chance * left[rank] / std::max(expected[rank], kLeastWeight));
            expected[rank] -= chance;
        }
        RankSet among = allowed[piece];
        Rank rank = draw(weights, among, random);
        while (matching.exists() && !matching.fix(piece % kArmySize, rank)) {
            among &= ~only(rank);
            rank = draw(weights, among, random);
        }
        ranks[piece] = rank;
        left[rank] -= 1;
    }
    return fits;
}

/// False if some battle does not fit the ranks.
bool sampleArmies(const BeliefState& belief, Seat observer, Ranks& ranks, Random& random) {
    const PublicHistory& history = belief.history;
    ranks = belief.seen;
    bool fits = true;
    Knowledge knowledge = belief.knowledge;
    for (const int offset : {0, 2, 1, 3}) {
        const Seat seat = (observer + offset) % kSeatCount;
        const auto army = std::span(ranks).subspan(static_cast<std::size_t>(seat) * kArmySize, kArmySize);
        if (!history.isPlaying(seat) || std::ranges::count(army, Unknown) == 0) {
            continue;
        }
        fits = sampleArmy(belief, knowledge, seat, ranks, random) && fits;
        for (const Fight& fight : history.fights()) {
            const bool attacked = seatOf(fight.attacker) == seat;
            if (attacked || seatOf(fight.defender) == seat) {
                const PieceId other = attacked ? fight.defender : fight.attacker;
                const Rank rank = ranks[attacked ? fight.attacker : fight.defender];
                knowledge[other] &= ranksThatFit(history.field().rules(), fight, other, only(rank));
            }
        }
    }
    return fits;
}

} // namespace

Ranks sampleRanks(const BeliefState& belief, Seat observer, Random& random) {
    Ranks ranks{};
    for (int attempt = 0; attempt < kMostAttempts; ++attempt) {
        if (sampleArmies(belief, observer, ranks, random)) {
            break;
        }
    }
    return ranks;
}

} // namespace zhanqi::siguo
