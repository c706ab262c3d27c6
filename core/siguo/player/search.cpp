#include "core/siguo/player/search.h"

#include "core/game/parallel.h"
#include "core/siguo/player/motives.h"

#include <cmath>
#include <mutex>
#include <utility>

namespace zhanqi::siguo {
namespace {

using Candidate = SuccessiveElimination::Candidate;

constexpr std::int64_t kDefaultNodes = 100'000;
constexpr std::chrono::milliseconds kDefaultTime{900};
/// The share of a move's prior that comes from people's play, which brings in moves that self-play has given up.
constexpr float kHumanShare = 0.15F;
constexpr float kLeastPrior = 1e-4F;
/// The share of the budget after which only two candidates are left.
constexpr double kEliminationShare = 0.65;
constexpr int kLastMovesBeforeDraw = 8;
/// The points that it is worth to have a piece in the area of the enemy whom the partner is fighting.
/// It also pays for a reckless entry, so much more than this loses games.
constexpr float kTeamworkBonus = 10;
/// The points that it is worth to turn a good attack on that enemy rather than the other.
constexpr float kJointAttackBonus = 30;
/// A playout rates a good attack the same if it is put off for a turn, but a real enemy may not wait.
constexpr float kTempoBonus = 12;
/// A Flag may hang on a rank that few determinizations hold, so a move about one is not judged on fewer than these.
constexpr int kSamplesForAFlag = 32;

bool concernsAFlag(Motive motive) {
    return motive == Motive::TakesFlag || motive == Motive::ProbesHeadquarters || motive == Motive::DefendsFlag ||
           motive == Motive::DefendsPartner;
}

/// An attack that is tried however the networks rate it: it might take a Flag, save one, or put off a draw.
bool isUrgent(const Determinization& position, Step step, Motive motive) {
    return !position.field().isEmpty(step.to) &&
           (concernsAFlag(motive) || position.state().movesToDraw() <= kLastMovesBeforeDraw);
}

/// Leaving the area costs what entering it earned, so that nothing is gained by going to and fro.
float teamworkOf(const Determinization& position, Step step) {
    const Seat foe = partnersFoe(position);
    const auto presence = [&](Point point) { return foe != kNoSeat && areaOf(point) == foe ? kTeamworkBonus : 0; };
    return presence(step.to) - presence(step.from);
}

bool isGoodAttack(const Determinization& position, Step step, Motive motive) {
    constexpr std::array kGoodAttacks{Motive::WinsTrade, Motive::BombsOfficer, Motive::ClearsMine, Motive::Scouts};
    return !position.field().isEmpty(step.to) && std::ranges::count(kGoodAttacks, motive) > 0;
}

/// A paying attack on the enemy whom the partner is fighting.
bool isJointAttack(const Determinization& position, Step step, Motive motive) {
    return motive == Motive::WinsTrade && seatOf(position.field().occupant(step.to)) == partnersFoe(position);
}

float bonusOf(const Determinization& position, Step step, Motive motive) {
    return teamworkOf(position, step) + (isGoodAttack(position, step, motive) ? kTempoBonus : 0) +
           (isJointAttack(position, step, motive) ? kJointAttackBonus : 0);
}

std::vector<Candidate> pickCandidates(const Model& model, const Determinization& position, const SearchTask& task) {
    MoveFeatures encoded;
    encoded.encode(position);
    if (encoded.moves.empty()) {
        return {{kSkip}};
    }

    // Step 1. Order the moves by their prior, a mixture of the two policies.
    std::vector<float> tuned;
    std::vector<float> human;
    encoded.computeLogits(model.tunedPolicy(position.field().rules()), tuned);
    encoded.computeLogits(model.humanPolicy, human);
    softmax(tuned);
    softmax(human);
    std::vector<std::pair<float, Step>> moves;
    for (std::size_t at = 0; at < encoded.moves.size(); ++at) {
        moves.emplace_back(std::lerp(tuned[at], human[at], kHumanShare), encoded.moves[at].step);
    }
    std::ranges::stable_sort(moves, std::greater(), &std::pair<float, Step>::first);

    // Step 2. Take the likeliest, and those that are too costly to miss: every urgent attack, the likeliest rescue of
    // each kind, and the likeliest joint attack.
    const ThreatMap threatMap(position);
    std::vector<Candidate> candidates;
    bool joined = false;
    std::vector rescues{Motive::DefendsFlag, Motive::DefendsPartner, Motive::Escapes};
    for (const auto& [prior, step] : moves) {
        const Motive motive = motiveOf(position, threatMap, step);
        const bool likely = candidates.size() < std::max(task.settings.candidates, task.wanted);
        const bool pinned = step == task.pinned;
        const bool urgent = isUrgent(position, step, motive);
        const bool firstRescue = std::erase(rescues, motive) > 0;
        const bool firstToJoin = isJointAttack(position, step, motive) && !std::exchange(joined, true);
        if (likely || pinned || urgent || firstRescue || firstToJoin) {
            const bool decidesAFlag = concernsAFlag(motive) && (firstRescue || urgent);
            candidates.push_back({.step = step,
                                  .prior = std::log(std::max(prior, kLeastPrior)),
                                  .pinned = pinned,
                                  .bonus = bonusOf(position, step, motive),
                                  .leastSamples = decidesAFlag ? kSamplesForAFlag : 0});
        }
    }

    // Step 3. No policy offers a skip, but an analysis may ask about one.
    if (task.pinned == kSkip) {
        candidates.push_back({.step = kSkip, .prior = std::log(kLeastPrior), .pinned = true});
    }
    return candidates;
}

class Search {
public:
    Search(const InformationSet& infoSet, const SearchTask& task, SearchBudget budget)
        : infoSet_(infoSet), task_(task), publicBeliefs_(publicBeliefs(infoSet)),
          determinizer_(infoSet, publicBeliefs_), budget_(std::move(budget)),
          bandit_(pickCandidates(infoSet.model, determinizer_.asSeen(), task), task.settings.priorWeight) {}

    SearchResult run() {
        runInParallel(task_.threads, failed_, [this](int thread) {
            if (thread == 0) {
                work(determinizer_, thread);
            } else {
                work(Determinizer(infoSet_, publicBeliefs_), thread);
            }
        });
        return result();
    }

private:
    void work(const Determinizer& determinizer, int thread) {
        PlayoutSettings settings = task_.settings.playouts;
        settings.treeSize /= std::max(1, task_.threads);
        Playouts playouts(infoSet_.model, infoSet_.seat, settings);
        Random random(task_.seed, thread);
        std::vector<float> gains(bandit_.size());
        std::unique_lock lock(mutex_);
        while (!isOver()) {
            // Step 1. Copy the active candidates, so that other threads can record while this one simulates.
            const std::vector<int> active = bandit_.active();
            lock.unlock();

            // Step 2. Determinize: draw every hidden rank from the seat's beliefs.
            const Determinization position = determinizer.sample(random);

            // Step 3. Play each candidate out with common random numbers, so that the gains differ by the move and
            // not by chance.
            const std::uint64_t seed = random.next();
            const std::int64_t pliesBefore = playouts.plies();
            for (const int candidate : active) {
                gains[candidate] = playouts.run(position, bandit_.step(candidate), seed);
            }

            // Step 4. Record the gains, and drop the candidates that no longer deserve samples.
            lock.lock();
            budget_.addNodes(playouts.plies() - pliesBefore);
            budget_.poll();
            pointLeads_ += position.pointLead(position.field().side(infoSet_.seat));
            bandit_.record(gains);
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

    SearchResult result() const {
        SearchResult found{bandit_.ranking(), budget_.nodes()};
        for (SuccessiveElimination::MoveValue& move : found.ranking) {
            move.gain += pointLeads_ / bandit_.samples();
        }
        return found;
    }

    const InformationSet& infoSet_;
    const SearchTask& task_;
    Beliefs publicBeliefs_;
    /// That of thread 0.
    Determinizer determinizer_;
    std::stop_source failed_;

    /// Guards all that follows.
    std::mutex mutex_;
    SearchBudget budget_;
    SuccessiveElimination bandit_;
    /// The side's lead before the move, summed over the determinizations.
    double pointLeads_ = 0;
    int reportedLeader_ = -1;
};

} // namespace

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
