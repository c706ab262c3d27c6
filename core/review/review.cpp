#include "core/review/review.h"

#include "core/review/neighbours.h"
#include "core/review/summary.h"
#include "core/search/parallel.h"

#include <atomic>
#include <cmath>
#include <mutex>

namespace zhanqi {
namespace {

/// Second looks go in batches of a fixed size, so that the review does not depend on the threads.
constexpr std::size_t kFirstBatch = 2;
constexpr std::size_t kBatch = 4;
/// A first look is rough, so more moves get a second than will be marked or taught.
constexpr double kDoubtedCost = 0.75 * ReviewedMove::kMistake;
constexpr std::size_t kDoubtedLessons = 2 * kLessons;
constexpr std::size_t kDoubtedOnlyMoves = 2;
/// In moves of both sides.
constexpr int kPlainProof = 6;
constexpr double kFirstLooksShare = 0.25;
constexpr int kRoundsOfPlan = 2;

bool isDecision(const Move& move) {
    return move.type == Move::Type::Play || move.type == Move::Type::Pass || move.isChoice();
}

void cutToLegal(Appraisal& appraisal, Referee& referee) {
    const std::size_t before = referee.history().size();
    std::size_t legal = 0;
    if (!appraisal.line.empty() && appraisal.line.front() == appraisal.move) {
        for (; legal < appraisal.line.size() && !referee.objection(appraisal.line[legal]); ++legal) {
            referee.play(appraisal.line[legal]);
        }
        referee.rewind(before);
    }
    appraisal.line.resize(legal);
}

class Review {
public:
    Review(const Match& match, const ReviewRequest& request, std::stop_token stop)
        : match_(match), request_(request), stop_(std::move(stop)) {
        const Snapshot end = match.refereeAtEnd().snapshot(kReferee);
        Referee referee(*match.game, match.start);
        for (int ply = 1; ply <= std::ssize(line_); referee.play(line_[ply++ - 1])) {
            const Seat seat = end.seatHeldBy(referee.actor());
            if ((std::ranges::count(request.seats, seat) > 0 || critic_.scale().proves) && isDecision(line_[ply - 1]) &&
                referee.legalMoves().size() > 1) {
                decisions_.push_back({ply, seat});
            }
        }
    }

    std::vector<ReviewedMove> run() {
        // Step 1. Take a first look at every decision.
        std::vector<Decision*> batch;
        for (Decision& decision : decisions_) {
            batch.push_back(&decision);
        }
        inParallel(batch, [&, done = 0.0](Decision& decision) mutable {
            look(decision);
            const std::lock_guard lock(mutex_);
            report({kFirstLooksShare * ++done / static_cast<double>(batch.size())});
        });
        grade();

        // Step 2. Look again where there is doubt, the costliest first. That may clear one move and accuse another.
        for (bool isFirst = true; !(batch = doubted()).empty() && !stop_.stop_requested(); isFirst = false) {
            const int looks = batch.front()->looks + 1;
            const auto due =
                static_cast<double>(std::ranges::count(decisions_, looks, &Decision::looks) + std::ssize(batch));
            batch.resize(std::min(batch.size(), isFirst ? kFirstBatch : kBatch));
            inParallel(batch, [this](Decision& decision) { look(decision); });
            grade();
            const double afterSecond = critic_.scale().proves ? 2 * kFirstLooksShare : 1;
            const double share = static_cast<double>(std::ranges::count(decisions_, looks, &Decision::looks)) / due;
            report({looks == 2 ? std::lerp(kFirstLooksShare, afterSecond, share) : std::lerp(afterSecond, 1.0, share),
                    isFirst ? verdicts() : std::vector<ReviewedMove>()});
        }
        return verdicts();
    }

private:
    struct Decision {
        int ply;
        Seat seat;
        int looks = 0;
        std::optional<ReviewedMove> comparison;
        /// The comparison, as its neighbours had left it, from which the verdict was made.
        ReviewedMove graded;
        std::optional<ReviewedMove> verdict;
    };

    void report(const ReviewProgress& progress) const {
        if (request_.progress) {
            request_.progress(progress);
        }
    }

    void inParallel(const std::vector<Decision*>& decisions, const std::function<void(Decision&)>& work) const {
        std::atomic<std::size_t> next = 0;
        const std::stop_source failed;
        runInParallel(request_.threads, failed, [&](int /*thread*/) {
            for (std::size_t at = next++; at < decisions.size() && !stop_.stop_requested() && !failed.stop_requested();
                 at = next++) {
                work(*decisions[at]);
            }
        });
    }

    Referee refereeBefore(const Decision& decision) const {
        return {*match_.game, match_.start, std::span(line_).first(decision.ply - 1)};
    }

    Observation observe(const Referee& referee) const {
        Observation known = referee.observe(referee.turn());
        known.people = request_.people;
        return known;
    }

    void look(Decision& decision) const {
        const Referee referee = refereeBefore(decision);
        const bool isSecond = decision.looks > 0;
        const int factor = std::array{1, Critic::kSecondLook, Critic::kThirdLook}[decision.looks++];
        const SearchLimits limits{.nodes = nodes_ * factor, .seed = request_.seed};
        std::optional<ReviewedMove> found = critic_.compare(observe(referee), line_[decision.ply - 1], limits, stop_);
        if (found && isSecond && found->best.line.size() < 2 && found->best.score > found->played.score) {
            found->best.line = planFrom(refereeBefore(decision), found->best.move);
        }
        if (!stop_.stop_requested()) {
            decision.verdict.reset();
            if ((decision.comparison = std::move(found))) {
                decision.comparison->ply = decision.ply;
                decision.comparison->seat = decision.seat;
                decision.comparison->nodes = *limits.nodes;
                decision.comparison->isConfirmed = isSecond;
            }
        }
    }

    /// How the game could have gone on, with the computer in every seat.
    std::vector<Move> planFrom(Referee referee, const Move& first) const {
        const std::unique_ptr<Player> player = match_.game->makePlayer({});
        std::vector plan{referee.play(first).move};
        while (plan.size() <= kRoundsOfPlan * match_.start.seats.size() && !referee.isOver() && !first.isChoice()) {
            const SearchLimits limits{.nodes = critic_.scale().nodes / 4, .seed = request_.seed};
            plan.push_back(referee.play(player->choose(observe(referee), limits, stop_).move).move);
        }
        return plan;
    }

    void grade() {
        std::vector<Decision*> judged;
        std::vector<ReviewedMove> comparisons;
        for (Decision& decision : decisions_) {
            if (decision.comparison) {
                judged.push_back(&decision);
                comparisons.push_back(*decision.comparison);
            }
        }
        if (critic_.scale().proves) {
            reconcile(comparisons);
        }
        const auto gist = [](const ReviewedMove& move) { return std::pair(move.best.score, move.played.score); };
        for (std::size_t at = 0; at < judged.size(); ++at) {
            if (Decision& decision = *judged[at]; !decision.verdict || gist(decision.graded) != gist(comparisons[at])) {
                decision.graded = comparisons[at];
                decision.verdict = critic_.graded(observe(refereeBefore(decision)), comparisons[at]);
            }
        }
    }

    /// A mark that rests on an estimate, and not on a blow that is plain to see.
    static bool isOpenToProof(const ReviewedMove& move) {
        const bool isPlain = move.played.winIn < 0 && move.played.winIn >= -kPlainProof;
        return move.isMistake() && (move.best.winIn == 0 || move.played.winIn == 0) && !isPlain;
    }

    std::vector<Decision*> doubted() {
        std::vector<Decision*> judged;
        for (Decision& decision : decisions_) {
            if (decision.verdict) {
                judged.push_back(&decision);
            }
        }
        std::ranges::stable_sort(judged, std::greater(), [](const Decision* each) { return each->verdict->cost; });
        std::vector<Decision*> found;
        std::map<Seat, std::size_t> costlier;
        for (Decision* decision : judged) {
            const double cost = decision->verdict->cost;
            // Even a faultless seat has one move confirmed, which shows that its review was not cut short.
            if (++costlier[decision->seat] <= (cost > 0 ? kDoubtedLessons : 1) || cost >= kDoubtedCost) {
                found.push_back(decision);
            }
        }
        std::map<Seat, std::size_t> better;
        for (auto each = judged.rbegin(); each != judged.rend() && (*each)->verdict->cost <= -ReviewedMove::kMistake;
             ++each) {
            if (++better[(*each)->seat] <= kDoubtedOnlyMoves) {
                found.push_back(*each);
            }
        }
        std::erase_if(found, [](const Decision* each) { return each->verdict->isConfirmed; });
        if (found.empty() && critic_.scale().proves && std::ranges::count(decisions_, 3, &Decision::looks) == 0) {
            std::ranges::copy_if(judged, std::back_inserter(found),
                                 [](const Decision* each) { return isOpenToProof(*each->verdict); });
            // There is time for one batch. Where one of the two moves is proven, the other is the likeliest to be next.
            std::ranges::stable_partition(found, [](const Decision* each) {
                return each->verdict->best.winIn != 0 || each->verdict->played.winIn != 0;
            });
            found.resize(std::min(found.size(), kBatch));
        }
        return found;
    }

    std::vector<ReviewedMove> verdicts() const {
        std::vector<ReviewedMove> moves;
        for (const Decision& decision : decisions_) {
            if (decision.verdict) {
                moves.push_back(*decision.verdict);
            }
        }
        markSwings(moves);
        return moves;
    }

    const Match& match_;
    const ReviewRequest& request_;
    std::stop_token stop_;
    const Critic& critic_ = match_.game->critic();
    std::int64_t nodes_ = request_.nodes > 0 ? request_.nodes : critic_.scale().nodes;
    std::vector<Move> line_ = match_.tree.mainLine();
    std::vector<Decision> decisions_;
    std::mutex mutex_;
};

} // namespace

std::vector<ReviewedMove> reviewMatch(const Match& match, const ReviewRequest& request, const std::stop_token& stop) {
    return Review(match, request, stop).run();
}

std::vector<ReviewedMove> storedReview(const Match& match, std::span<const Move> line,
                                       std::span<const MoveTree::Node> nodes) {
    std::vector<ReviewedMove> moves;
    Referee referee(*match.game, match.start);
    for (std::size_t at = 0; at < line.size() && !match.review.empty(); referee.play(line[at++])) {
        const auto stored = match.review.find(nodes[at]);
        if (stored != match.review.end() && isDecision(line[at]) && isDecision(stored->second.best.move) &&
            !referee.objection(stored->second.best.move)) {
            ReviewedMove& move = moves.emplace_back(stored->second);
            move.ply = static_cast<int>(at) + 1;
            move.seat = referee.actor();
            move.played.move = line[at];
            cutToLegal(move.best, referee);
            cutToLegal(move.played, referee);
        }
    }
    const Snapshot end = referee.snapshot(kReferee);
    for (ReviewedMove& move : moves) {
        move.seat = end.seatHeldBy(move.seat);
    }
    return moves;
}

std::vector<ReviewedMove> storedReview(const Match& match) {
    return storedReview(match, match.tree.mainLine(), match.tree.path(match.tree.lineEnd()));
}

} // namespace zhanqi
