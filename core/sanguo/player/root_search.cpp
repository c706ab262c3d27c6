#include "core/sanguo/player/root_search.h"

#include <cmath>

namespace zhanqi::sanguo {
namespace {

/// On the way home most moves lead the wrong way, and a step is worth little. So a level has less noise and more moves.
/// In a race a weaker level should lose time; without a limit, no level should lose its way.
constexpr int kNoiseDivisorInRace = 6;
constexpr int kNoiseDivisorWithoutLimit = 60;
constexpr std::size_t kMoveFactorWithoutLimit = 12;
constexpr std::int64_t kDefaultNodes = 200'000;
/// How many moves go on to playouts, and how many are left when the budget is spent.
constexpr int kFirstWidth = 12;
constexpr double kLastWidth = 2;
/// In hidden play, so many moves are first judged at a glance in so many determinizations.
constexpr std::size_t kSampledWidth = 24;
constexpr int kSamplesBeforePlayouts = 16;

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
    : skill_(skill), seat_(observation.seat), hidden_(modeOf(observation.options).hidden),
      budget_(withDefaultNodes(limits, kDefaultNodes), stop), beliefs_(observation),
      random_(limits.seed, observation.history.size()),
      playout_(weights.of(modeOf(observation.options)), beliefs_.determinize(random_), budget_,
               static_cast<int>(observation.history.size())) {
    const State seen(modeOf(observation.options), observation.snapshot);
    const bool isEndless = costOfTurn(seen) > 0;
    const bool isRace = seen.field().mode().mobile && !isEndless;
    const int noise = skill.noise / (isEndless ? kNoiseDivisorWithoutLimit : isRace ? kNoiseDivisorInRace : 1);
    for (const Move& move : observation.legalMoves) {
        const int penalty = isEndless ? repetitionPenalty(observation, move) : 0;
        candidates_.push_back({Step(move), random_.below(noise + 1) - penalty});
    }
    random_.shuffle(candidates_);
    if (!detailOf(observation.snapshot).isInDanger(seat_)) {
        const std::size_t limit = isRace ? skill.quietMovesInRace : skill.quietMoves;
        const std::size_t factor = isEndless ? kMoveFactorWithoutLimit : 1;
        std::size_t quietMoves = 0;
        std::erase_if(candidates_, [&](const Candidate& move) {
            return seen.field().isEmpty(move.step.to) && quietMoves++ / factor >= limit;
        });
    }
}

void RootSearch::run(std::size_t wanted, const std::optional<Step>& kept, const std::function<void()>& onProgress) {
    // Step 1. Judge every move at a glance. No limit ends this, so that there is always a sound move to give.
    while (candidates_.front().samples < (hidden_ ? skill_.samples : 1)) {
        sample(0);
    }
    if (skill_.plies == 0) {
        return;
    }
    // Step 2. In hidden play most of the error is in the ranks, and a glance is the cheapest way to average it out.
    reserve_.assign(candidates_.begin() + std::min<std::ptrdiff_t>(std::ssize(candidates_), kFirstWidth),
                    candidates_.end());
    narrowTo(std::max(wanted, kSampledWidth), kept);
    while (hidden_ && candidates_.front().samples < kSamplesBeforePlayouts && !budget_.isSpent()) {
        sample(0);
    }
    // Step 3. Play on from ever fewer moves, so that the budget goes to those that may be best.
    for (unsigned round = 1; !budget_.isSpent() && candidates_.size() > 1; ++round) {
        if (onProgress && std::has_single_bit(round)) {
            onProgress();
        }
        const double width = kFirstWidth * std::pow(kLastWidth / kFirstWidth, budget_.spentShare());
        narrowTo(std::max<std::size_t>(wanted, std::lround(width)), kept);
        sample(skill_.plies);
        callUpReserve();
    }
}

/// A glance cannot see a mate coming, so the only defence may have been dropped. Moves come back while the playouts
/// find every candidate far worse than they looked.
void RootSearch::callUpReserve() {
    constexpr int kFarWorse = 2500;
    const int best = candidates_.front().score;
    for (int called = 0; called < kFirstWidth / 2 && !reserve_.empty() && reserve_.front().score > best + kFarWorse;
         ++called) {
        if (std::ranges::count(candidates_, reserve_.front().step, &Candidate::step) == 0) {
            candidates_.push_back(reserve_.front());
        }
        reserve_.pop_front();
    }
    std::ranges::stable_sort(candidates_, std::greater(), &Candidate::score);
}

void RootSearch::narrowTo(std::size_t width, const std::optional<Step>& kept) {
    std::size_t place = 0;
    std::erase_if(candidates_, [&](const Candidate& move) { return place++ >= width && move.step != kept; });
}

/// Scores every candidate once more, in one determinization. A playout that the budget ends spoils the round.
void RootSearch::sample(int plies) {
    const State state = beliefs_.determinize(random_);
    const std::uint64_t seed = random_.next();
    std::vector<Candidate> scored = candidates_;
    for (Candidate& move : scored) {
        move.total += playout_.playOn(state, move.step, plies, seed);
        move.score = static_cast<int>(move.total / ++move.samples) + move.bias;
        if (plies > 0 && budget_.isSpent()) {
            return;
        }
    }
    std::ranges::stable_sort(scored, std::greater(), &Candidate::score);
    candidates_ = scored;
    depth_ = 1 + plies;
}

} // namespace zhanqi::sanguo
