#include "core/siguo/player/search.h"

#include "core/search/parallel.h"
#include "core/search/portable_math.h"
#include "core/siguo/player/compliance.h"
#include "core/siguo/player/motives.h"

#include <cmath>
#include <mutex>

namespace zhanqi::siguo {
namespace {

using Candidate = SuccessiveElimination::Candidate;

constexpr std::int64_t kDefaultNodes = 100'000;
constexpr std::chrono::milliseconds kDefaultTime{900};
constexpr float kLeastPrior = 1e-5F;
/// The share of the budget after which only two candidates are left.
constexpr double kEliminationShare = 0.9;
constexpr int kLastMovesBeforeDraw = 8;
/// The most utility that a move may give up to do as the partner has asked.
constexpr float kPriceOfComplying = 0.02F;
/// What it gives up to leave a person's best pieces free, since it cannot know their plans.
constexpr float kPriceOfCourtesy = 0.01F;
/// A Flag may hang on a rank that few determinizations hold, so a move about one is not judged on fewer than these.
constexpr int kSamplesForAFlag = 32;

/// 1 in the opening, and then falling to 0. Under `classic` the armies are a move apart and fighting pays sooner, so it
/// takes more to keep to people's ways. A composed position with few pieces is no opening, though no move has been
/// made.
float openingWeight(const InformationSet& infoSet) {
    constexpr float kOpeningPlies = 40;
    constexpr float kFadingPlies = 20;
    constexpr float kUnderClassic = 1.5F;
    constexpr int kLeastPiecesOfAnOpening = 15;
    int standing = 0;
    for (int place = 0; place < kArmySize; ++place) {
        standing += infoSet.state.field().point(infoSet.seat * kArmySize + place) != kNoPoint ? 1 : 0;
    }
    if (standing < kLeastPiecesOfAnOpening) {
        return 0;
    }
    const auto plies = static_cast<float>(infoSet.belief.history.plies());
    return std::clamp(1 - (plies - kOpeningPlies) / kFadingPlies, 0.0F, 1.0F) *
           (infoSet.state.field().rules() == Rules::Classic ? kUnderClassic : 1);
}

bool concernsAFlag(Motive motive) {
    return motive == Motive::TakesFlag || motive == Motive::ProbesHeadquarters || motive == Motive::DefendsFlag ||
           motive == Motive::DefendsPartner;
}

/// An attack that is tried however the networks rate it: it might take a Flag, save one, or put off a draw.
bool isUrgent(const Determinization& position, Step step, Motive motive) {
    return !position.field().isEmpty(step.to) &&
           (concernsAFlag(motive) || position.state().movesToDraw() <= kLastMovesBeforeDraw);
}

float costOfQuietMove(const InformationSet& infoSet, const Determinization& position, Step step,
                      const SearchSettings& settings) {
    const std::pair<PieceId, Point> arrival(position.field().occupant(step.from), step.to);
    const bool isInAPersonsWay = position.isPerson(oppositeOf(infoSet.seat)) && shutsInPartner(position, step);
    return settings.returnCost * static_cast<float>(std::ranges::count(infoSet.pointsLeft, arrival)) +
           (isInAPersonsWay ? kPriceOfCourtesy : 0);
}

std::vector<Candidate> pickCandidates(const InformationSet& infoSet, const Determinization& position,
                                      const SearchTask& task) {
    MoveFeatures encoded;
    encoded.encode(position);
    encoded.leaveOut(task.leftOut);
    if (encoded.moves.empty()) {
        return {{kSkip}};
    }

    // Step 1. Order the moves by the two policies, and by what the partner has asked.
    std::vector<float> tuned;
    std::vector<float> human;
    encoded.computeLogits(infoSet.model.tunedPolicy, tuned);
    encoded.computeLogits(infoSet.model.humanPolicy, human);
    softmax(tuned);
    softmax(human);
    const SearchSettings& settings = task.settings;
    const float opening = openingWeight(infoSet);
    const float humanWeight = settings.humanWeight + settings.openingHumanWeight * opening;
    const float caution = position.field().rules() == Rules::Classic ? settings.openingCaution * opening : 0;
    const ThreatMap threatMap(position);
    const Compliance compliance(position, threatMap, infoSet.plan);
    std::vector<std::pair<float, Candidate>> moves;
    for (std::size_t at = 0; at < encoded.moves.size(); ++at) {
        const float byTuned = portableLog(std::max(tuned[at], kLeastPrior));
        const float byHuman = portableLog(std::max(human[at], kLeastPrior));
        const Step step = encoded.moves[at].step;
        const float style = encoded.moves[at].attacks ? settings.boldness - caution
                                                      : -costOfQuietMove(infoSet, position, step, settings);
        const Candidate candidate{.step = step,
                                  .prior = kUtilityPerLogit * byTuned,
                                  .preference = settings.tunedWeight * byTuned + humanWeight * byHuman + style +
                                                kPriceOfComplying * compliance.of(step)};
        moves.emplace_back(candidate.prior + candidate.preference, candidate);
    }
    std::ranges::stable_sort(moves, std::greater(), &std::pair<float, Candidate>::first);

    // Step 2. Take the likeliest, and those that are too costly to miss: every urgent attack, the likeliest that wins
    // material, and the likeliest rescue of each kind.
    std::vector<Candidate> candidates;
    std::vector kinds{Motive::WinsTrade, Motive::DefendsFlag, Motive::DefendsPartner, Motive::Escapes};
    for (auto [order, candidate] : moves) {
        const Motive motive = motiveOf(position, threatMap, candidate.step);
        const bool likely = candidates.size() < std::max(settings.candidates, task.wanted);
        const bool urgent = isUrgent(position, candidate.step, motive);
        const bool firstOfKind = std::erase(kinds, motive) > 0;
        // The priors could outweigh the little that is lost by winning a turn later.
        candidate.preference += winsAtOnce(position, candidate.step) ? 1 : 0;
        candidate.preference += motive == Motive::TakesFlag ? settings.flagBonus : 0;
        candidate.preferenceIfWon = motive == Motive::WinsTrade ? settings.tradeBonus : 0;
        candidate.pinned = candidate.step == task.pinned;
        candidate.leastSamples = concernsAFlag(motive) && (firstOfKind || urgent) ? kSamplesForAFlag : 0;
        if (likely || candidate.pinned || urgent || firstOfKind) {
            candidates.push_back(candidate);
        }
    }

    // Step 3. No policy offers a skip, but an analysis may ask about one.
    if (task.pinned == kSkip) {
        candidates.push_back({.step = kSkip, .prior = kUtilityPerLogit * portableLog(kLeastPrior), .pinned = true});
    }
    return candidates;
}

class Search {
public:
    Search(const InformationSet& infoSet, const SearchTask& task, SearchBudget budget)
        : infoSet_(infoSet), task_(task), determinizer_(infoSet), budget_(std::move(budget)),
          bandit_(pickCandidates(infoSet, determinizer_.asSeen(), task), task.settings.priorSamples,
                  task.settings.rareLoss) {}

    SearchResult run() {
        runInParallel(task_.threads, failed_, [this](int thread) {
            if (thread == 0) {
                work(determinizer_, thread);
            } else {
                work(Determinizer(infoSet_), thread);
            }
        });
        return result();
    }

private:
    void work(const Determinizer& determinizer, int thread) {
        PlayoutSettings settings{.plies = task_.settings.plies, .temperature = task_.settings.temperature};
        settings.treeSize /= std::max(1, task_.threads);
        Playouts playouts(infoSet_.model, infoSet_.seat, settings);
        Random random(task_.seed, thread);
        std::vector<Prospects> results(bandit_.size());
        std::unique_lock lock(mutex_);
        while (!isOver()) {
            // Step 1. Copy the active candidates, so that other threads can record while this one simulates.
            const std::vector<int> active = bandit_.active();
            lock.unlock();

            // Step 2. Determinize: draw every hidden rank from the seat's beliefs.
            const Determinization position = determinizer.sample(random);

            // Step 3. Play each candidate out with common random numbers, so that the results differ by the move and
            // not by chance.
            const std::uint64_t seed = random.next();
            const std::int64_t pliesBefore = playouts.plies();
            for (const int candidate : active) {
                results[candidate] = playouts.run(position, bandit_.step(candidate), seed);
            }

            // Step 4. Record the results, and drop the candidates that no longer deserve samples.
            lock.lock();
            budget_.addNodes(playouts.plies() - pliesBefore);
            budget_.poll();
            bandit_.record(results);
            bandit_.eliminate(task_.wanted, mostCandidates());

            // Step 5. Report a new leader, without the lock, since the caller may take its time.
            const int leader = bandit_.active().front();
            if (thread == 0 && task_.progress && std::exchange(reportedLeader_, leader) != leader) {
                const SearchResult latest = result();
                lock.unlock();
                task_.progress(latest);
                lock.lock();
            }
        }
    }

    bool isOver() {
        budget_.poll();
        const bool isDecided = bandit_.active().size() == 1 || budget_.isSpent();
        return failed_.stop_requested() || (bandit_.samples() > 0 && isDecided);
    }

    /// As in sequential halving, equal parts of the budget cut the candidates by equal factors, down to two.
    std::size_t mostCandidates() const {
        const auto initial = static_cast<double>(bandit_.size());
        const double progress = std::min(1.0, budget_.spentShare() / kEliminationShare);
        return std::max(2L, std::lround(initial * std::pow(2 / initial, progress)));
    }

    SearchResult result() const { return {bandit_.ranking(), budget_.nodes()}; }

    const InformationSet& infoSet_;
    const SearchTask& task_;
    /// That of thread 0.
    Determinizer determinizer_;
    std::stop_source failed_;

    /// Guards all that follows.
    std::mutex mutex_;
    SearchBudget budget_;
    SuccessiveElimination bandit_;
    int reportedLeader_ = -1;
};

} // namespace

SearchSettings SearchSettings::fittedTo(const SearchLimits& limits) const {
    constexpr std::int64_t kNodesPerMillisecond = 80;
    // The policy's twentieth move is the best half as often as its tenth, so it pays to try many, if only once.
    constexpr std::int64_t kNodesPerCandidate = 40;
    constexpr std::int64_t kLeastCandidates = 4;
    constexpr std::array<std::pair<std::int64_t, SearchSettings>, 4> kByNodes{{{0, {.plies = 5, .rareLoss = 0.22F}},
                                                                               {600, {.plies = 9, .rareLoss = 0.3F}},
                                                                               {6000, {.plies = 13, .rareLoss = 0.6F}},
                                                                               {30'000, {.plies = 13, .rareLoss = 1}}}};
    // With both limits it goes by the nodes, so that play repeats whenever there is time enough.
    const std::int64_t nodes =
        limits.nodes.value_or(limits.time.value_or(kDefaultTime).count() * kNodesPerMillisecond * limits.threads);
    const SearchSettings& usual = std::ranges::find_if(kByNodes.rbegin(), kByNodes.rend(), [&](const auto& row) {
                                      return row.first <= nodes;
                                  })->second;
    SearchSettings fitted = *this;
    fitted.candidates = candidates > 0 ? candidates : std::max(kLeastCandidates, nodes / kNodesPerCandidate);
    fitted.plies = plies > 0 ? plies : usual.plies;
    fitted.rareLoss = rareLoss > 0 ? rareLoss : usual.rareLoss;
    return fitted;
}

SearchLimits withDefaultBudget(SearchLimits limits) {
    if (isUnlimited(limits)) {
        limits.time = kDefaultTime;
        limits.nodes = kDefaultNodes * std::max(1, limits.threads);
    }
    return limits;
}

SearchResult search(const InformationSet& infoSet, const SearchTask& task, const SearchBudget& budget) {
    return Search(infoSet, task, budget).run();
}

} // namespace zhanqi::siguo
