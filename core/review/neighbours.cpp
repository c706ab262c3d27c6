#include "core/review/neighbours.h"

namespace zhanqi {
namespace {

bool answers(const ReviewedMove& reply, const ReviewedMove& move) {
    return reply.ply == move.ply + 1 && reply.seat != move.seat && !reply.played.move.isChoice() &&
           !move.played.move.isChoice();
}

const Appraisal& betterOf(const ReviewedMove& comparison) {
    return comparison.played.isWorseThan(comparison.best) ? comparison.best : comparison.played;
}

/// After a move that wins every reply loses, and after one that loses the reply in its line wins.
void carryForwards(const Appraisal& proven, ReviewedMove& next) {
    if (proven.line.size() < 2 || std::abs(proven.winIn) < 2) {
        return;
    }
    const Appraisal reply{.move = proven.line[1],
                          .score = 1 - proven.score,
                          .winIn = proven.winIn > 0 ? 1 - proven.winIn : -1 - proven.winIn,
                          .line = {proven.line.begin() + 1, proven.line.end()}};
    Appraisal& same = next.played.move == reply.move ? next.played : next.best;
    same = same.winIn == 0 ? reply : same;
    for (Appraisal* other : {&next.best, &next.played}) {
        if (proven.winIn > 0 && other->winIn == 0) {
            *other = {other->move, reply.score, reply.winIn, {other->move}};
        }
    }
}

} // namespace

void reconcile(std::span<ReviewedMove> comparisons) {
    for (std::size_t at = 1; at < comparisons.size(); ++at) {
        if (answers(comparisons[at], comparisons[at - 1])) {
            carryForwards(comparisons[at - 1].played, comparisons[at]);
        }
    }
    for (std::size_t at = comparisons.size(); at-- > 1;) {
        ReviewedMove& move = comparisons[at - 1];
        const ReviewedMove& reply = comparisons[at];
        // A proof outweighs any estimate, and an estimate one that rests on less search.
        if (answers(reply, move) && move.played.winIn == 0 &&
            (betterOf(reply).winIn != 0 || reply.nodes >= move.nodes)) {
            move.played = answeredBy(move.played.move, betterOf(reply));
        }
    }
}

} // namespace zhanqi
