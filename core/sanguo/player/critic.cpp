#include "core/sanguo/player/critic.h"

#include "core/sanguo/player/motives.h"
#include "core/sanguo/player/root_search.h"
#include "core/sanguo/sanguo_game.h"

namespace zhanqi::sanguo {
namespace {

/// In points of land, or in steps.
constexpr int kLeastDifference = 2;
/// A move earns no accuracy once it gives up as much as a random one does, and this besides.
constexpr double kLeastScoreAtStake = 0.002;

const char* themeOf(const Grounds& played, const Grounds& better, const std::optional<Threat>& threat, Seat seat) {
    if (threat && threat->victim == stateOf(seat)) {
        return kStateInDanger;
    }
    if (played.target != kNoPiece && played.winChance < 0.5) {
        return kBadAttack;
    }
    if (threat) {
        return kHangingPiece;
    }
    if (better.target != kNoPiece && better.target != played.target && better.winChance >= 0.5) {
        return kMissedCapture;
    }
    if (better.land - played.land >= kLeastDifference) {
        return kLandGivenUp;
    }
    return better.homeward - played.homeward >= kLeastDifference ? kTimeLost : kWorsePlace;
}

/// The score that a move at random gives up, at a glance.
double lossByChance(const Observation& known, const SearchLimits& limits, const std::stop_token& stop) {
    RootSearch search(known, Weights::builtIn(), {}, limits, stop);
    search.run(Skill::kAll, std::nullopt);
    double sum = 0;
    for (const RootSearch::Candidate& move : search.candidates()) {
        sum += search.chanceOf(move);
    }
    return search.chanceOf(search.candidates().front()) - sum / static_cast<double>(search.candidates().size());
}

class SanguoCritic final : public Critic {
public:
    SanguoCritic() : Critic(game(), {.nodes = 30'000, .blunder = 0.2}) {}

    std::optional<ReviewedMove> compare(const Observation& known, const Move& played, const SearchLimits& limits,
                                        const std::stop_token& stop) const override {
        std::optional<ReviewedMove> move = Critic::compare(known, played, limits, stop);
        if (move) {
            move->stake = (lossByChance(known, limits, stop) + kLeastScoreAtStake) / scale().blunder;
        }
        return move;
    }

    void explain(const Observation& known, ReviewedMove& move) const override {
        if (move.played.move.type != Move::Type::Play || move.best.move.type != Move::Type::Play) {
            return;
        }
        explainMove(known, move.best);
        explainMove(known, move.played);
        const Grounds& played = *move.played.grounds.get<Grounds>();
        const Grounds& better = *move.best.grounds.get<Grounds>();
        const std::optional<Threat> threat = threatBeyond(played.threatsAfter, better.threatsAfter);
        move.theme = themeOf(played, better, threat, known.seat);
        move.played.line = {move.played.move};
        if (threat && threat->way != Threat::Way::Surrounding && move.theme != kBadAttack) {
            State after(modeOf(known.options), known.snapshot);
            after.play(Step(move.played.move));
            move.played.line.push_back(
                Move::play(after.field().point(threat->attacker), after.field().point(threat->victim)));
        }
    }
};

} // namespace

const Critic& critic() {
    static const SanguoCritic instance;
    return instance;
}

} // namespace zhanqi::sanguo
