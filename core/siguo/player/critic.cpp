#include "core/siguo/player/critic.h"

#include "core/siguo/grounds.h"
#include "core/siguo/player/analyst.h"
#include "core/siguo/player/calibration.h"
#include "core/siguo/player/material.h"
#include "core/siguo/player/search.h"
#include "core/siguo/siguo_game.h"

namespace zhanqi::siguo {
namespace {

constexpr int kPliesCompared = 9;
/// Most moves give up little, even at random. So a move earns no accuracy once it gives up as much as a random one
/// does, and this besides.
constexpr double kLeastScoreAtStake = 0.004;
constexpr std::int64_t kNodesForChance = 6000;
/// In material: a fault must put this much at stake to be named, and a Flag counts as so much.
constexpr float kLeastStake = 6;
constexpr float kStakeOfFlag = 150;

Step stepOrSkip(const Move& move) {
    return move.type == Move::Type::Play ? stepOf(move) : kSkip;
}

/// Both moves are played out in the same determinizations. Those are fresh ones, since a search flatters the move that
/// it picks. Without a second move, each determinization has one at random.
std::array<double, 2> pairedScores(const InformationSet& infoSet, Step first, std::optional<Step> second,
                                   std::int64_t nodes, Random& random, const std::stop_token& stop) {
    const Determinizer determinizer(infoSet);
    const StepList legal = infoSet.state.field().steps(infoSet.seat);
    Playouts playouts(infoSet.model, infoSet.seat,
                      {.plies = kPliesCompared, .temperature = SearchSettings().temperature});
    std::array<double, 2> sums{};
    int samples = 0;
    for (; samples == 0 || (playouts.plies() < nodes && !stop.stop_requested()); ++samples) {
        const Determinization position = determinizer.sample(random);
        const std::uint64_t seed = random.next();
        sums[0] += playouts.run(position, first, seed).score();
        sums[1] += playouts.run(position, second ? *second : random.pick(legal), seed).score();
    }
    const std::array scores{sums[0] / samples, sums[1] / samples};
    if (!isAmongPeople(infoSet)) {
        return scores;
    }
    const CalibrationInputs inputs = calibrationInputs(infoSet, scores[0]);
    return {calibrated(scores[0], inputs, infoSet.model.calibration),
            calibrated(scores[1], inputs, infoSet.model.calibration)};
}

struct Fault {
    const char* theme = kSlowMove;
    float stake = kLeastStake;
    /// What could follow the move.
    std::vector<Move> sequel;
};

std::vector<Move> movesOf(const FlagRun& run) {
    std::vector<Move> moves;
    for (const Point stop : run.stops) {
        moves.push_back(Move::play(moves.empty() ? run.runner.point : moves.back().to, stop));
    }
    return moves;
}

const char* themeOfAttack(Rank attacker, const BattleOdds& odds) {
    if (attacker == Bomb || attacker == Engineer) {
        return attacker == Bomb ? kWastedBomb : kWastedEngineer;
    }
    return odds.mine > odds.higher && odds.mine > odds.bomb ? kIntoMine : kBadAttack;
}

/// Where no piece is at stake, what the better move attends to.
const char* themeOfNeglect(const Appraisal& best, Point playedTo) {
    if (best.motive == Motive::DefendsFlag || best.motive == Motive::DefendsPartner) {
        return kNoGuard;
    }
    return best.motive == Motive::TakesCamp && Board::get().terrain(playedTo) != Terrain::Camp ? kEmptyCamp : kSlowMove;
}

/// Of the ways in which a move is worse than the better one, that with the most at stake.
Fault faultOf(const Grounds& played, Point to, const Grounds& better, const Appraisal& best) {
    std::vector<Fault> faults{{themeOfNeglect(best, to)}};
    const auto attackBy = [](const BattleOdds& odds, Point target) {
        return std::vector{Move::play(odds.enemy.point, target)};
    };
    const auto isPassedUp = [&](const std::optional<BattleOdds>& odds) { return odds && odds->enemy.point != to; };
    if (const auto& run = played.threatAfter; run && (!better.threatAfter || run->moves < better.threatAfter->moves)) {
        faults.push_back({kOpenFlag, kStakeOfFlag / static_cast<float>(run->moves * run->moves), movesOf(*run)});
    }
    if (played.attack && played.attack->flag < 0.25F) {
        faults.push_back({themeOfAttack(played.mover.rank, *played.attack), -played.attack->gain + kLeastStake / 2});
    }
    if (const auto& bomb = played.bombAfter) {
        faults.push_back({kIntoBomb, bomb->bomb * kWorth[played.mover.rank], attackBy(*bomb, to)});
    }
    if (const auto& danger = played.dangerAfter; danger && danger->higher > danger->bomb) {
        faults.push_back({kExposed, danger->threat, attackBy(*danger, to)});
    }
    if (Board::get().terrain(to) == Terrain::Headquarters && (!played.attack || played.attack->flag < 0.25F)) {
        faults.push_back({kShutIn, kWorth[played.mover.rank] * (played.attack ? played.attack->win : 1)});
    }
    if (isPassedUp(better.dangerBefore) && better.mover != played.mover) {
        const float left = better.dangerAfter ? better.dangerAfter->threat : 0;
        faults.push_back(
            {kLeftInDanger, better.dangerBefore->threat - left, attackBy(*better.dangerBefore, better.mover.point)});
    }
    if (isPassedUp(better.attack)) {
        faults.push_back(
            {kMissedAttack, better.attack->gain - (played.attack ? std::max(0.0F, played.attack->gain) : 0)});
        faults.push_back({kMissedFlag, better.attack->flag >= 0.25F ? kStakeOfFlag * better.attack->flag : 0});
    }
    return std::ranges::max(faults, {}, &Fault::stake);
}

class SiguoCritic final : public Critic {
public:
    SiguoCritic() : Critic(game(), {.nodes = 12'000, .blunder = 0.08}) {}

    std::optional<ReviewedMove> compare(const Observation& known, const Move& played, const SearchLimits& limits,
                                        const std::stop_token& stop) const override {
        const InformationSet infoSet(Model::builtIn(), known);
        const Step own = stepOrSkip(played);
        const SearchLimits half = shareOf(limits, 2);
        Random random(limits.seed, known.history.size());
        const SearchTask task{.settings = SearchSettings().fittedTo(half), .seed = random.next(), .leftOut = {own}};
        const Step other = search(infoSet, task, SearchBudget(half, stop)).ranking.front().step;
        if (other == kSkip) {
            return std::nullopt;
        }
        const auto [ofOther, ofOwn] = pairedScores(infoSet, other, own, *half.nodes, random, stop);
        const auto [ofChoice, ofChance] =
            pairedScores(infoSet, other, std::nullopt, std::min(*half.nodes / 4, kNodesForChance), random, stop);
        return ReviewedMove{.best = {moveOf(other), ofOther},
                            .played = {played, ofOwn},
                            .stake = (std::max(0.0, ofChoice - ofChance) + kLeastScoreAtStake) / scale().blunder};
    }

    void explain(const Observation& known, ReviewedMove& move) const override {
        const InformationSet infoSet(Model::builtIn(), known);
        const Determinizer determinizer(infoSet);
        for (Appraisal* appraisal : {&move.best, &move.played}) {
            if (appraisal->move.type == Move::Type::Play) {
                explainMove(infoSet, determinizer.asSeen(), *appraisal);
            }
        }
        const auto* played = move.played.grounds.get<Grounds>();
        const auto* better = move.best.grounds.get<Grounds>();
        const Fault fault =
            played == nullptr ? Fault{kSkippedTurn}
                              : faultOf(*played, move.played.move.to, better != nullptr ? *better : *played, move.best);
        move.theme = fault.theme;
        move.played.line = fault.sequel;
        move.played.line.insert(move.played.line.begin(), move.played.move);
    }

private:
    double costOf(const ReviewedMove& move) const override {
        // A skip is one of the five that end a player's game, which a short playout does not feel.
        const double cost = Critic::costOf(move);
        return move.theme == kSkippedTurn ? std::max(cost, ReviewedMove::kInaccuracy) : cost;
    }
};

} // namespace

const Critic& critic() {
    static const SiguoCritic instance;
    return instance;
}

} // namespace zhanqi::siguo
