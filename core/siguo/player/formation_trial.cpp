#include "core/siguo/player/formation_trial.h"

#include "core/search/parallel.h"
#include "core/search/search_budget.h"
#include "core/siguo/formation_advice.h"
#include "core/siguo/player/formation_maker.h"
#include "core/siguo/player/level_player.h"
#include "core/siguo/player/quick_game.h"
#include "core/siguo/siguo_game.h"

#include <mutex>
#include <numbers>

namespace zhanqi::siguo {
namespace {

constexpr int kTrialLevel = 3;
/// Making a formation takes as long as a game, so three serve for several. In the last of them the formation is known.
constexpr int kGamesPerDraw = 7;
constexpr int kGamesPerProgress = 100;
/// The logit of people choosing a formation may fall by so much in a swap. Beyond it there are too few games to go by.
constexpr float kMostOddness = 3;

struct TrialGame {
    bool isKnown = false;
    float score = 0;
    std::array<Fates, kSeatCount> fates{};
};

Fates::Approach approachOf(Point flag, Point from) {
    if (from == flag - kAreaColumns) {
        return Fates::Front;
    }
    return from % kAreaColumns == kAreaColumns / 2 ? Fates::Middle : Fates::Edge;
}

/// `start` has every piece where it was set up.
void notePly(const Ply& ply, const Field& start, int number, TrialGame& played) {
    for (const Defeated& defeat : ply.all<Defeated>()) {
        Fates& fates = played.fates[defeat.seat];
        if (defeat.cause == SiguoDefeat::FlagLost) {
            ++fates.flagsLost[approachOf(ply.move.to, ply.move.from)];
            fates.flagsLostPastMine += start.rank(start.occupant(ply.move.from)) == Mine ? 1 : 0;
        } else {
            ++fates.stranded;
        }
    }
    for (const Revealed& reveal : ply.all<Revealed>()) {
        const bool isEarly = reveal.cause == Reveal::CommanderFell && number <= Fates::kEarlyPlies;
        played.fates[seatOf(reveal.piece)].marshalsLostEarly += isEarly ? 1 : 0;
    }
}

/// Meaningless once a stop is requested.
TrialGame playTrialGame(const Model& model, const Start& start, bool isKnown, Random& random,
                        const std::stop_token& stop) {
    const Skill skill = skillOf(kTrialLevel);
    QuickGame quick(model, rulesNamed(start.rules()), game().begin(start)->snapshot(kReferee), Visibility::Hidden,
                    kEverySeat, isKnown ? Seat{South} : kNoSeat);
    const Field setUp = quick.position().field();
    TrialGame played{isKnown};
    MoveFeatures encoded;
    std::vector<float> logits;
    while (!quick.isOver()) {
        if (stop.stop_requested()) {
            return played;
        }
        encoded.encode(quick.position());
        Step step = kSkip;
        if (!encoded.moves.empty()) {
            computeLogits(model, skill, encoded, logits);
            step = encoded.moves[drawMove(encoded, logits, skill.temperature, random.next())].step;
        }
        const Ply ply = quick.play(step);
        notePly(ply, setUp, quick.history().plies(), played);
    }
    played.score = Prospects::fromResult(quick.position().state(), setUp.side(South)).score();
    return played;
}

void addGame(const TrialGame& played, FormationTrial& trial) {
    if (played.isKnown) {
        trial.whenKnown.add(played.score);
        return;
    }
    trial.tally.add(played.score);
    for (Seat seat = 0; seat < kSeatCount; ++seat) {
        Fates& sum = seat == South ? trial.own : trial.others;
        const Fates& one = played.fates[seat];
        ++sum.armies;
        std::ranges::transform(sum.flagsLost, one.flagsLost, sum.flagsLost.begin(), std::plus());
        sum.flagsLostPastMine += one.flagsLostPastMine;
        sum.stranded += one.stranded;
        sum.marshalsLostEarly += one.marshalsLostEarly;
    }
}

/// The three other formations take each other seat in turn, so that their strengths cancel as far as they can.
std::vector<TrialGame> playDraw(const Model& model, const Formation& formation, Rules rules, Random random,
                                const std::stop_token& stop) {
    std::array<Formation, kSeatCount - 1> others;
    std::ranges::generate(others, [&] { return generateFormation(model, random); });
    Start start = game().blankStart({{kRules, rules == Rules::Online ? "online" : "classic"}});
    setUp().apply(formation, South, start);
    std::vector<TrialGame> games;
    for (int number = 0; number < kGamesPerDraw && !stop.stop_requested(); ++number) {
        for (Seat seat = East; seat < kSeatCount; ++seat) {
            setUp().apply(others[(seat + number) % others.size()], seat, start);
        }
        start.first = random.below(kSeatCount);
        games.push_back(playTrialGame(model, start, number == kGamesPerDraw - 1, random, stop));
    }
    return games;
}

} // namespace

float FormationTrial::noise() const {
    const auto [low, high] = tally.interval();
    return static_cast<float>(100 * (high - low) / std::numbers::sqrt2);
}

FormationTrial tryFormation(const Model& model, const Formation& formation, Rules rules, const SearchLimits& limits,
                            const std::function<void(const FormationTrial&)>& progress, const std::stop_token& stop) {
    SearchBudget budget(limits, stop);
    FormationTrial trial;
    std::mutex mutex;
    int draws = 0;
    const std::stop_source failed;
    runInParallel(limits.threads, failed, [&](int thread) {
        int reported = 0;
        std::unique_lock lock(mutex);
        while (draws == 0 || (!budget.isSpent() && !failed.stop_requested())) {
            const Random random(limits.seed, draws++);
            budget.addNodes(kGamesPerDraw);
            budget.poll();
            lock.unlock();
            const std::vector<TrialGame> games = playDraw(model, formation, rules, random, stop);
            lock.lock();
            if (stop.stop_requested()) {
                return;
            }
            std::ranges::for_each(games, [&](const TrialGame& played) { addGame(played, trial); });
            if (thread == 0 && progress && trial.tally.games() >= reported + kGamesPerProgress) {
                reported = trial.tally.games();
                progress(trial);
            }
        }
    });
    return trial;
}

std::vector<Swap> bestSwaps(const Model& model, const Formation& formation, std::size_t count, float noise) {
    const float strength = formationStrength(model, formation);
    const float logit = formationLogit(model, formation);
    const std::size_t flaws = findFlaws(formation).size();
    std::vector<Swap> swaps;
    for (int second = 0; second < kArmySize; ++second) {
        for (int first = 0; first < second; ++first) {
            Formation swapped = formation;
            std::swap(swapped[first], swapped[second]);
            if (canSwap(formation, first, second) && findFlaws(swapped).size() <= flaws &&
                formationLogit(model, swapped) >= logit - kMostOddness) {
                swaps.push_back({first, second, formationStrength(model, swapped) - strength});
            }
        }
    }
    std::ranges::stable_sort(swaps, std::greater(), &Swap::gain);
    std::vector<Swap> best;
    std::bitset<kArmySize> taken;
    for (const Swap& swap : swaps) {
        if (best.size() < count && swap.gain > noise && !taken[swap.first] && !taken[swap.second]) {
            best.push_back(swap);
            taken.set(swap.first).set(swap.second);
        }
    }
    return best;
}

} // namespace zhanqi::siguo
