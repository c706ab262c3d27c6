#include "core/sanguo/player/level_player.h"

#include "core/sanguo/player/beliefs.h"
#include "core/sanguo/player/best_reply_search.h"
#include "core/sanguo/player/evaluation.h"
#include "core/sanguo/player/motives.h"

#include <cmath>
#include <deque>
#include <span>

namespace zhanqi::sanguo {
namespace {

struct Skill {
    /// Each round looks at fewer moves: more deeply, or in more determinizations.
    int rounds;
    /// The most random error in a move's score.
    int noise;
    /// In percent of its turns: how often it looks at the attacks that a move leaves open. In check it always does.
    int quiescencePercent;
    /// How many moves that are no attacks it considers. In check it considers all.
    std::size_t quietMoves;
};

constexpr std::size_t kAll = std::numeric_limits<std::size_t>::max();
constexpr std::array<Skill, kHighestLevel> kSkills{{
    {.rounds = 1, .noise = 900, .quiescencePercent = 0, .quietMoves = 4},
    {.rounds = 1, .noise = 600, .quiescencePercent = 50, .quietMoves = 12},
    {.rounds = 1, .noise = 300, .quiescencePercent = 85, .quietMoves = 30},
    {.rounds = 2, .noise = 60, .quiescencePercent = 100, .quietMoves = kAll},
    {.rounds = 12, .noise = 3, .quiescencePercent = 100, .quietMoves = kAll},
}};
/// On the way home most moves lead the wrong way, so a level considers this many times as many.
constexpr std::size_t kQuietMoveFactorWhenMobile = 8;
/// A step towards home is worth little, and no level should lose its way.
constexpr int kNoiseDivisorWhenMobile = 30;
constexpr std::int64_t kDefaultNodes = 200'000;
/// How many moves go on to the second round, and to the last.
constexpr std::size_t kFirstCut = 24;
constexpr std::size_t kLastCut = 6;
/// Moves this close to the best are scored exactly, so that the right ones go on.
constexpr int kMargin = 200;
constexpr int kFirstSamples = 4;
/// Below this, a line loses the game.
constexpr int kLosing = -kWon * 2 / 3;

struct Candidate {
    Step step;
    /// Added to every score of the move: its noise, less any penalty for repeating it.
    int bias = 0;
    int score = 0;
};

/// Armies that meet on their way home could dodge each other until the count, so a quiet spell raises the weight.
int homewardWeightOf(const Observation& observation) {
    constexpr int kQuietTurnsPerStep = 12;
    constexpr int kMostWeight = 8;
    const State state(modeNamed(observation.options.rules()), observation.snapshot);
    return std::min(kMostWeight, 1 + state.quietTurns() / kQuietTurnsPerStep);
}

/// What it costs to play once more a move that has led nowhere.
int repetitionPenalty(const Observation& observation, const Move& move) {
    constexpr int kCostOfRepeating = 250;
    constexpr std::size_t kPliesRemembered = 36;
    const auto recent = std::span(observation.history).last(std::min(kPliesRemembered, observation.history.size()));
    return kCostOfRepeating * static_cast<int>(std::ranges::count(recent, move, &Ply::move));
}

/// Sequential halving over the legal moves: each round scores fewer of them, more exactly.
class RootSearch {
public:
    RootSearch(const Observation& observation, const Skill& skill, const SearchLimits& limits,
               const std::stop_token& stop)
        : skill_(skill), hidden_(modeNamed(observation.options.rules()).hidden),
          search_(observation.seat, homewardWeightOf(observation),
                  SearchBudget(withDefaultNodes(limits, kDefaultNodes), stop)),
          beliefs_(observation), random_(limits.seed, observation.history.size()) {
        const bool inDanger = detailOf(observation.snapshot).isInDanger(observation.seat);
        const bool mobile = modeNamed(observation.options.rules()).mobile;
        usesQuiescence_ = random_.below(100) < skill.quiescencePercent || inDanger;
        const int noise = skill.noise / (mobile ? kNoiseDivisorWhenMobile : 1);
        for (const Move& move : observation.legalMoves) {
            const int penalty = mobile ? repetitionPenalty(observation, move) : 0;
            candidates_.push_back({Step(move), random_.below(noise + 1) - penalty});
        }
        random_.shuffle(candidates_);
        if (inDanger) {
            return;
        }
        const std::size_t factor = mobile ? kQuietMoveFactorWhenMobile : 1;
        std::size_t quietMoves = 0;
        std::erase_if(candidates_, [&](const Candidate& move) {
            const bool isQuiet = observation.snapshot.pieceAt(move.step.to) == kNoPiece;
            return isQuiet && quietMoves++ / factor >= skill.quietMoves;
        });
    }

    /// Leaves the best first. The scores of the first `exact`, and of `kept`, can be compared with each other.
    void run(std::size_t exact, const std::optional<Step>& kept, const std::function<void()>& afterRound = {}) {
        for (int round = 0; round < skill_.rounds && candidates_.size() > 1 && !search_.isSpent(); ++round) {
            // Step 1. Halve the candidates, so that the budget goes to the moves that may be best.
            if (round > 0) {
                narrowTo(std::max({exact, kFirstCut >> (round - 1), kLastCut}), kept);
            }
            // Step 2. Score them. With hidden ranks more determinizations tell more than depth in any one of them.
            if (hidden_) {
                averageOverDeterminizations(round);
            } else {
                deepen(round, exact > 1 || kept || round == 0);
            }
            // Step 3. Rank them. There is now a sound move to give, so the budget may end the search.
            std::ranges::stable_sort(candidates_, std::greater(), &Candidate::score);
            search_.allowStopping();
            if (afterRound) {
                afterRound();
            }
        }
    }

    const std::vector<Candidate>& candidates() const { return candidates_; }
    std::int64_t nodes() const { return search_.nodes(); }
    int depth() const { return depth_; }

private:
    int valueOf(State determinization, Step step, int depth, int floor) {
        determinization.play(step);
        return search_.value(determinization, usesQuiescence_ ? depth : -1, floor);
    }

    void narrowTo(std::size_t width, const std::optional<Step>& kept) {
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

    /// If every candidate loses, eliminated moves come back one by one: a defence often scores low at less depth.
    void deepen(int depth, bool scoreAll) {
        const State determinization = beliefs_.determinize(random_);
        std::vector<Candidate> rated;
        int best = -2 * kWon;
        for (std::size_t at = 0; at < candidates_.size(); ++at) {
            Candidate move = candidates_[at];
            const int floor = scoreAll ? -kWon : best - kMargin;
            move.score = valueOf(determinization, move.step, depth, floor) + move.bias;
            if (search_.isSpent()) {
                // A move that is not known to lose is better than those that are.
                if (best <= kLosing && !rated.empty()) {
                    rated.push_back(candidates_[at]);
                }
                break;
            }
            best = std::max(best, move.score);
            rated.push_back(move);
            if (at + 1 == candidates_.size() && best <= kLosing && !eliminated_.empty()) {
                candidates_.push_back(eliminated_.front());
                eliminated_.pop_front();
            }
        }
        // The best so far was looked at first, so a part of the round is as good as the round before.
        if (!search_.isSpent() || (!scoreAll && !rated.empty())) {
            candidates_ = rated;
            depth_ = depth + 1;
        }
    }

    /// Each round doubles the samples. One that the budget ends counts only if it drew half of them.
    void averageOverDeterminizations(int round) {
        const int samples = kFirstSamples << round;
        std::vector<int> totals(candidates_.size());
        int seen = 0;
        for (; seen < samples; ++seen) {
            const State determinization = beliefs_.determinize(random_);
            std::vector<int> sums = totals;
            for (std::size_t at = 0; at < sums.size(); ++at) {
                sums[at] += valueOf(determinization, candidates_[at].step, 0, -kWon);
            }
            if (search_.isSpent()) {
                break;
            }
            totals = sums;
        }
        for (std::size_t at = 0; at < totals.size() && 2 * seen >= samples; ++at) {
            candidates_[at].score = totals[at] / seen + candidates_[at].bias;
        }
    }

    Skill skill_;
    bool hidden_;
    bool usesQuiescence_ = true;
    BestReplySearch search_;
    Beliefs beliefs_;
    Random random_;
    std::vector<Candidate> candidates_;
    /// Moves that were cut and are not known to lose, the most promising first.
    std::deque<Candidate> eliminated_;
    int depth_ = 1;
};

} // namespace

Decision LevelPlayer::choose(const Observation& observation, const SearchLimits& limits,
                             const std::stop_token& stop) const {
    if (observation.legalMoves.size() == 1) {
        return {observation.legalMoves.front()};
    }
    RootSearch search(observation, kSkills[level_ - kLowestLevel], limits, stop);
    search.run(1, std::nullopt);
    return {search.candidates().front().step.move(), search.nodes()};
}

Analysis analysePosition(const Observation& observation, const AnalysisRequest& request, const std::stop_token& stop) {
    constexpr double kLeadOfTwoToOne = 4000;
    if (observation.legalMoves.size() == 1) {
        return {.moves = {{.move = observation.legalMoves.front(), .line = observation.legalMoves}}};
    }
    const std::optional<Step> played = request.played ? std::optional(Step(*request.played)) : std::nullopt;
    RootSearch search(observation, kSkills.back(), request.limits, stop);
    const auto analysisSoFar = [&] {
        Analysis analysis{.depth = search.depth(), .nodes = search.nodes()};
        for (const Candidate& candidate : search.candidates()) {
            if (std::ssize(analysis.moves) < request.moves || candidate.step == played) {
                analysis.moves.push_back({.move = candidate.step.move(),
                                          .score = 1 / (1 + std::exp2(-candidate.score / kLeadOfTwoToOne)),
                                          .line = {candidate.step.move()},
                                          .motive = motiveOf(observation, candidate.step)});
            }
        }
        return analysis;
    };
    search.run(request.moves, played, [&] {
        if (request.progress) {
            request.progress(analysisSoFar());
        }
    });
    return analysisSoFar();
}

} // namespace zhanqi::sanguo
