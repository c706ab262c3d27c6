#include "core/siguo/player/search.h"

#include "core/siguo/player/motives.h"

#include <cmath>
#include <mutex>
#include <thread>
#include <utility>

namespace zhanqi::siguo {
namespace {

constexpr std::int64_t kDefaultNodes = 100'000;
constexpr std::chrono::milliseconds kDefaultTime{900};
/// The share of a move's prior that comes from people's play, which brings in moves that self-play has given up.
constexpr float kHumanShare = 0.15F;
constexpr float kLeastPrior = 1e-4F;
/// The field shrinks steadily, until two are left for the rest of the budget.
constexpr double kThinningShare = 0.65;
constexpr int kLastMovesBeforeDraw = 8;
/// The points that it is worth to have a piece in the area of the enemy whom the partner is fighting.
/// It also pays for a reckless entry, so much more than this loses games.
constexpr float kTeamwork = 10;
/// The points that it is worth to turn a good attack on that enemy rather than the other.
constexpr float kJointAttack = 30;
/// A playout rates a good attack the same if it is put off for a turn, but a real enemy may not wait.
constexpr float kInitiative = 12;
/// A Flag may hang on a rank that few worlds hold, so a move about one is not judged on fewer than these.
constexpr int kWorldsForAFlag = 32;

bool concernsAFlag(Motive motive) {
    return motive == Motive::TakesFlag || motive == Motive::ProbesHeadquarters || motive == Motive::DefendsFlag ||
           motive == Motive::DefendsPartner;
}

/// An attack that is tried however the networks rate it: it might take a Flag, save one, or put off a draw.
bool isUrgent(const World& world, Step step, Motive motive) {
    return !world.field().isEmpty(step.to) &&
           (concernsAFlag(motive) || world.state().movesToDraw() <= kLastMovesBeforeDraw);
}

/// Leaving the area costs what entering it earned, so that nothing is gained by going to and fro.
float teamworkOf(const World& world, Step step) {
    const Seat foe = partnersFoe(world);
    const auto presence = [&](Point point) { return foe != kNoSeat && areaOf(point) == foe ? kTeamwork : 0; };
    return presence(step.to) - presence(step.from);
}

bool isGoodAttack(const World& world, Step step, Motive motive) {
    constexpr std::array kGoodAttacks{Motive::WinsTrade, Motive::BombsOfficer, Motive::ClearsMine, Motive::Scouts};
    return !world.field().isEmpty(step.to) && std::ranges::count(kGoodAttacks, motive) > 0;
}

/// A paying attack on the enemy whom the partner is fighting.
bool isJointAttack(const World& world, Step step, Motive motive) {
    return motive == Motive::WinsTrade && seatOf(world.field().occupant(step.to)) == partnersFoe(world);
}

float bonusOf(const World& world, Step step, Motive motive) {
    return teamworkOf(world, step) + (isGoodAttack(world, step, motive) ? kInitiative : 0) +
           (isJointAttack(world, step, motive) ? kJointAttack : 0);
}

std::vector<Race::Runner> pickRunners(const Model& model, const World& world, const SearchTask& task) {
    MoveSheet sheet;
    sheet.describe(world);
    if (sheet.moves.empty()) {
        return {{kSkip}};
    }
    std::vector<float> tuned;
    std::vector<float> human;
    sheet.rate(model.tunedFor(world.field().rules()), tuned);
    sheet.rate(model.humanMoves, human);
    softmax(tuned);
    softmax(human);
    std::vector<Race::Runner> moves;
    for (std::size_t at = 0; at < sheet.moves.size(); ++at) {
        const Step step = sheet.moves[at].step;
        moves.push_back({step, std::lerp(tuned[at], human[at], kHumanShare), step == task.pinned});
    }
    std::ranges::stable_sort(moves, std::greater(), &Race::Runner::prior);

    const Survey survey(world);
    std::vector<Race::Runner> runners;
    // The likeliest rescue of each kind always runs, and so does the likeliest joint attack.
    bool joined = false;
    std::vector rescues{Motive::DefendsFlag, Motive::DefendsPartner, Motive::Escapes};
    for (const Race::Runner& move : moves) {
        const Motive motive = motiveOf(world, survey, move.step);
        const bool firstRescue = std::erase(rescues, motive) > 0;
        const bool urgent = isUrgent(world, move.step, motive);
        const bool firstToJoin = isJointAttack(world, move.step, motive) && !std::exchange(joined, true);
        if (runners.size() < std::max(task.style.runners, task.wanted) || move.pinned || firstRescue || firstToJoin ||
            urgent) {
            runners.push_back({move.step, std::log(std::max(move.prior, kLeastPrior)), move.pinned,
                               bonusOf(world, move.step, motive),
                               concernsAFlag(motive) && (firstRescue || urgent) ? kWorldsForAFlag : 0});
        }
    }
    if (task.pinned == kSkip) {
        runners.push_back({kSkip, std::log(kLeastPrior), true});
    }
    return runners;
}

class Search {
public:
    Search(const Mind& mind, const SearchTask& task, const Budget& budget)
        : mind_(mind), task_(task), budget_(budget), publicBeliefs_(publicBeliefs(mind)),
          imagination_(mind, publicBeliefs_),
          race_(pickRunners(mind.model, imagination_.asSeen(), task), task.style.trust) {}

    Verdict run() {
        {
            std::vector<std::jthread> helpers;
            for (int thread = 1; thread < task_.threads; ++thread) {
                helpers.emplace_back([this, thread] { work(Imagination(mind_, publicBeliefs_), thread); });
            }
            work(imagination_, 0);
        }
        return verdict();
    }

private:
    void work(const Imagination& imagination, int thread) {
        PlayoutStyle style = task_.style.playouts;
        style.treeSize /= std::max(1, task_.threads);
        Playouts playouts(mind_.model, mind_.seat, style);
        Random random(task_.seed, thread);
        std::vector<float> gains(race_.size());
        std::unique_lock lock(mutex_);
        while (!isOver()) {
            const std::vector<int> running = race_.running();
            lock.unlock();
            const std::int64_t before = playouts.plies();
            const World world = imagination.sample(random);
            const std::uint64_t seed = random.next();
            for (const int runner : running) {
                gains[runner] = playouts.run(world, race_.step(runner), seed);
            }
            lock.lock();
            nodes_ += playouts.plies() - before;
            standings_ += world.standing(world.field().side(mind_.seat));
            race_.record(gains);
            thin();
            if (thread == 0 && task_.progress && std::exchange(leader_, race_.running()[0]) != race_.running()[0]) {
                const Verdict latest = verdict();
                lock.unlock();
                task_.progress(latest);
                lock.lock();
            }
        }
    }

    bool isOver() const { return race_.worlds() > 0 && (race_.running().size() == 1 || budget_.spent(nodes_) >= 1); }

    void thin() {
        const auto field = static_cast<double>(race_.size());
        const double left = field * std::pow(2 / field, std::min(1.0, budget_.spent(nodes_) / kThinningShare));
        race_.thin(task_.wanted, std::max(2L, std::lround(left)));
    }

    Verdict verdict() const {
        Verdict verdict{race_.placings(), nodes_};
        for (Race::Placing& placing : verdict.placings) {
            placing.gain += standings_ / race_.worlds();
        }
        return verdict;
    }

    const Mind& mind_;
    const SearchTask& task_;
    const Budget& budget_;
    Beliefs publicBeliefs_;
    Imagination imagination_;
    std::mutex mutex_;
    Race race_;
    std::int64_t nodes_ = 0;
    double standings_ = 0;
    int leader_ = -1;
};

} // namespace

Budget::Budget(const SearchLimits& limits, std::optional<std::int64_t> mostNodes, std::stop_token stop)
    : time_(limits.time), nodes_(limits.nodes), stop_(std::move(stop)) {
    if (!time_ && !nodes_) {
        time_ = kDefaultTime;
        nodes_ = kDefaultNodes * std::max(1, limits.threads);
    }
    if (mostNodes) {
        nodes_ = std::min(nodes_.value_or(*mostNodes), *mostNodes);
    }
}

double Budget::spent(std::int64_t nodes) const {
    const auto share = [](double used, double allowed) { return used >= allowed ? 1 : used / allowed; };
    const std::chrono::duration<double, std::milli> elapsed = Clock::now() - start_;
    const double time = time_ ? share(elapsed.count(), static_cast<double>(time_->count())) : 0;
    if (stop_.stop_requested() || time >= 1) {
        return 1;
    }
    // With both limits the nodes set the pace, so that play repeats whenever there is time enough.
    return nodes_ ? share(static_cast<double>(nodes), static_cast<double>(*nodes_)) : time;
}

Verdict search(const Mind& mind, const SearchTask& task, const Budget& budget) {
    return Search(mind, task, budget).run();
}

} // namespace zhanqi::siguo
