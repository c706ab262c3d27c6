#include "core/sanguo/player/root_search.h"

#include <queue>

namespace zhanqi::sanguo {
namespace {

/// On the way home most moves lead the wrong way, so a level considers this many times as many. Under a limit of rounds
/// the game is a race, in which a weaker level should lose time.
constexpr std::size_t kQuietMoveFactorWhenMobile = 8;
constexpr std::size_t kQuietMoveFactorInRace = 2;
/// Without a limit a step towards home is worth little, and no level should lose its way.
constexpr int kNoiseDivisorWhenMobile = 30;
constexpr std::int64_t kDefaultNodes = 200'000;
/// How many moves go on to the second iteration, and to the last.
constexpr std::size_t kFirstCut = 24;
constexpr std::size_t kLastCut = 6;
/// Moves this close to the best are scored exactly, so that the right ones go on.
constexpr int kMargin = 200;
/// Below this, a line loses the game.
constexpr int kLosing = -kWon * 2 / 3;

struct Sampling {
    int depth;
    int samples;
};

/// The effort of an iteration in hidden play.
Sampling samplingOf(int iteration) {
    constexpr int kDeepest = 2;
    constexpr int kFirstSamples = 3;
    constexpr int kDeepSamples = 6;
    if (iteration == 0) {
        return {0, kFirstSamples};
    }
    return {std::min(iteration, kDeepest), kDeepSamples << std::max(0, iteration - kDeepest)};
}

/// What it costs to play once more a move that has led nowhere.
int repetitionPenalty(const Observation& observation, const Move& move) {
    constexpr int kCostOfRepeating = 250;
    constexpr std::size_t kPliesRemembered = 36;
    const auto recent = std::span(observation.history).last(std::min(kPliesRemembered, observation.history.size()));
    return kCostOfRepeating * static_cast<int>(std::ranges::count(recent, move, &Ply::move));
}

} // namespace

RootSearch::RootSearch(const Observation& observation, const Weights& weights, const Skill& skill,
                       const SearchLimits& limits, const std::stop_token& stop)
    : skill_(skill), seen_(modeOf(observation.options), observation.snapshot),
      search_(observation.seat,
              Evaluator(weights, seen_, observation.seat, static_cast<int>(observation.history.size())),
              SearchBudget(withDefaultNodes(limits, kDefaultNodes), stop)),
      beliefs_(observation), random_(limits.seed, observation.history.size()) {
    const bool inDanger = detailOf(observation.snapshot).isInDanger(observation.seat);
    const bool mobile = seen_.field().mode().mobile;
    usesQuiescence_ = random_.below(100) < skill.quiescencePercent || inDanger;
    const bool isRace = mobile && seen_.rounds() > 0;
    const int noise = skill.noise / (mobile && !isRace ? kNoiseDivisorWhenMobile : 1);
    for (const Move& move : observation.legalMoves) {
        const int penalty = mobile && !isRace ? repetitionPenalty(observation, move) : 0;
        candidates_.push_back({Step(move), random_.below(noise + 1) - penalty});
    }
    random_.shuffle(candidates_);
    if (inDanger) {
        return;
    }
    if (skill.shortlist != Skill::kAll) {
        std::vector<ScoredMove> promising;
        MovePicker().listQuiet(seen_, skill.shortlist, promising);
        std::erase_if(candidates_, [&](const Candidate& move) {
            return !seen_.field().isTarget(observation.seat, move.step.to) &&
                   std::ranges::count(promising, move.step, &ScoredMove::step) == 0;
        });
    }
    const std::size_t factor = isRace ? kQuietMoveFactorInRace : mobile ? kQuietMoveFactorWhenMobile : 1;
    std::size_t quietMoves = 0;
    std::erase_if(candidates_, [&](const Candidate& move) {
        return seen_.field().isEmpty(move.step.to) && quietMoves++ / factor >= skill.quietMoves;
    });
}

void RootSearch::run(std::size_t exact, const std::optional<Step>& kept, const std::function<void()>& afterIteration) {
    for (int iteration = 0; iteration < skill_.iterations && candidates_.size() > 1 && !search_.isSpent();
         ++iteration) {
        // Step 1. Halve the candidates, so that the budget goes to the moves that may be best.
        if (iteration > 0) {
            narrowTo(std::max({exact, kFirstCut >> (iteration - 1), kLastCut}), kept);
        }
        // Step 2. Score them. The first iteration must find all that go on, and the later ones only the best.
        const std::size_t wanted = iteration == 0 && skill_.iterations > 1 ? std::max(exact, kFirstCut) : exact;
        if (seen_.field().mode().hidden) {
            averageOverDeterminizations(iteration);
        } else {
            deepen(iteration, kept ? Skill::kAll : wanted);
        }
        // Step 3. Rank them. There is now a sound move to give, so the budget may end the search.
        std::ranges::stable_sort(candidates_, std::greater(), &Candidate::score);
        search_.allowStopping();
        if (afterIteration) {
            afterIteration();
        }
    }
}

int RootSearch::valueOf(State determinization, Step step, int depth, int floor) {
    determinization.play(step);
    return search_.value(determinization, usesQuiescence_ ? depth : -1, floor);
}

void RootSearch::narrowTo(std::size_t width, const std::optional<Step>& kept) {
    std::vector<Candidate> staying;
    std::vector<Candidate> leaving;
    for (const Candidate& move : candidates_) {
        if (staying.size() < width || move.step == kept) {
            staying.push_back(move);
        } else if (move.score > kLosing) {
            leaving.push_back(move);
        }
    }
    candidates_ = staying;
    eliminated_.insert(eliminated_.begin(), leaving.begin(), leaving.end());
}

void RootSearch::orderByEvaluation() {
    for (Candidate& move : candidates_) {
        move.score = valueOf(seen_, move.step, -1, -kWon) + move.bias;
    }
    std::ranges::stable_sort(candidates_, std::greater(), &Candidate::score);
}

/// Scores the best `exact` moves exactly. If every candidate loses, eliminated moves come back one by one: a defence
/// often scores low at less depth.
void RootSearch::deepen(int depth, std::size_t exact) {
    if (depth == 0) {
        orderByEvaluation();
    }
    std::vector<Candidate> rated;
    std::priority_queue<int, std::vector<int>, std::greater<>> bestScores;
    int best = -2 * kWon;
    for (std::size_t at = 0; at < candidates_.size(); ++at) {
        Candidate move = candidates_[at];
        const int floor = bestScores.size() < exact ? -kWon : bestScores.top() - move.bias - kMargin;
        // The rivals may stand pat, so quiescence search never scores a move above its evaluation.
        if (depth > 0 || (usesQuiescence_ && move.score - move.bias > floor)) {
            move.score = valueOf(seen_, move.step, depth, floor) + move.bias;
        }
        if (search_.isSpent()) {
            // A move that is not known to lose is better than those that are.
            if (best <= kLosing && !rated.empty()) {
                rated.push_back(candidates_[at]);
            }
            break;
        }
        best = std::max(best, move.score);
        bestScores.push(move.score);
        if (bestScores.size() > exact) {
            bestScores.pop();
        }
        rated.push_back(move);
        if (at + 1 == candidates_.size() && best <= kLosing && !eliminated_.empty()) {
            candidates_.push_back(eliminated_.front());
            eliminated_.pop_front();
        }
    }
    // The best so far was looked at first, so a part of the iteration is as good as the one before.
    if (!search_.isSpent() || (exact == 1 && !rated.empty())) {
        candidates_ = rated;
        depth_ = depth + 1;
    }
}

/// An iteration that the budget ends counts only if it drew half of its samples.
void RootSearch::averageOverDeterminizations(int iteration) {
    const auto [depth, samples] = samplingOf(iteration);
    std::vector<std::int64_t> totals(candidates_.size());
    int seen = 0;
    for (; seen < samples; ++seen) {
        const State determinization = beliefs_.determinize(random_);
        std::vector<std::int64_t> sums = totals;
        for (std::size_t at = 0; at < sums.size(); ++at) {
            sums[at] += valueOf(determinization, candidates_[at].step, depth, -kWon);
        }
        if (search_.isSpent()) {
            break;
        }
        totals = sums;
    }
    for (std::size_t at = 0; at < totals.size() && 2 * seen >= samples; ++at) {
        candidates_[at].score = static_cast<int>(totals[at] / seen) + candidates_[at].bias;
        depth_ = depth + 1;
    }
}

} // namespace zhanqi::sanguo
