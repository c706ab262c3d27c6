#include "app/train/siguo/self_play_game.h"

#include "app/train/siguo/human_games.h"
#include "core/siguo/player/evaluation.h"
#include "core/siguo/siguo_game.h"

#include <limits>

namespace zhanqi::siguo {
namespace {

/// Beliefs cost far more than moves. In between, a seat narrows them as it does inside a search.
constexpr int kPliesPerDeduction = 13;
constexpr int kGamesPerMixedGame = 3;
constexpr float kHumanPolicyTemperature = 0.3F;
constexpr float kPlayingTemperature = 0.6F;
constexpr int kTurnsPerExample = 2;
constexpr std::size_t kRolloutsPerExample = 4;
constexpr int kRolloutPlies = 8;
constexpr float kExplorationTemperature = 1.2F;
constexpr float kPlayoutTemperature = 0.4F;

Snapshot drawStart(std::span<const Formation> formations, Random& random) {
    const Game& siguo = game();
    const Seating& seating = siguo.info().seatings[random.below(8) == 0 ? 1 : 0];
    Start start = siguo.blankStart({{kSeats, std::to_string(seating.seats.size())}});
    for (const Seat seat : start.seats) {
        siguo.setUp().apply(random.pick(formations), seat, start);
    }
    start.first = random.pick(start.seats);
    return siguo.begin(start)->snapshot(kReferee);
}

Visibility drawVisibility(Random& random) {
    const int lot = random.below(10);
    if (lot < 2) {
        return lot == 0 ? Visibility::Open : Visibility::Partners;
    }
    return Visibility::Hidden;
}

/// Draws moves without replacement from the softmax of the logits at that temperature.
std::vector<std::size_t> draw(const MoveFeatures& encoded, std::vector<float> logits, float temperature,
                              std::size_t count, Random& random) {
    const std::uint64_t seed = random.next();
    for (std::size_t at = 0; at < logits.size(); ++at) {
        logits[at] += temperature * gumbelNoise(seed, encoded.moves[at].step);
    }
    std::vector<std::size_t> drawn;
    while (drawn.size() < std::min(count, logits.size())) {
        drawn.push_back(std::ranges::max_element(logits) - logits.begin());
        logits[drawn.back()] = std::numeric_limits<float>::lowest();
    }
    return drawn;
}

Beliefs beliefsOf(const Model& model, const PublicHistory& history, const State& state, Visibility shown, Seat seat) {
    if (!state.isPlaying(seat) || shown == Visibility::Open) {
        return {};
    }
    return learnedBeliefs(model, history, deduceKnowledge(history, ranksSeenBy(state.field(), shown, seat)));
}

} // namespace

void SelfPlayGame::play(const Model& model, Rules rules, std::span<const Formation> formations, Random& random) {
    rules_ = rules;
    const Visibility visibility = drawVisibility(random);
    const Snapshot start = drawStart(formations, random);
    humanPolicySide_ = random.below(kGamesPerMixedGame) == 0 ? random.below(2) : -1;
    length_ = 0;
    State state(rules, start);
    PublicHistory history(rules, start);
    while (state.turn() != kNoSeat) {
        std::array<std::optional<PieceEstimates>, kSeatCount> estimates;
        for (Seat seat = 0; seat < kSeatCount; ++seat) {
            estimates[seat].emplace(rules, beliefsOf(model, history, state, visibility, seat));
        }
        Determinization position(state, history, visibility,
                                 {&*estimates[0], &*estimates[1], &*estimates[2], &*estimates[3]});
        for (int ply = 0; ply < kPliesPerDeduction && position.state().turn() != kNoSeat; ++ply) {
            history.record(takeTurn(model, position, random));
        }
        state = position.state();
        finalLead_ = {position.pointLead(0), position.pointLead(1)};
    }
    const std::vector<Seat> winners = state.outcome()->winners;
    scores_ = {0.5F, 0.5F};
    if (!winners.empty()) {
        scores_ = {};
        scores_[state.field().side(winners.front())] = 1;
    }
}

Ply SelfPlayGame::takeTurn(const Model& model, Determinization& position, Random& random) {
    turns_.resize(std::max(turns_.size(), ++length_));
    Turn& turn = turns_[length_ - 1];
    Ply ply{.move = Move::pass(), .seat = position.state().turn()};

    for (const int side : {0, 1}) {
        encodeValueFeatures(position, side, turn.valueFeatures[side]);
        turn.pointLead[side] = position.pointLead(side);
    }
    turn.encoded.encode(position);
    turn.rollouts.clear();
    if (turn.encoded.moves.empty()) {
        position.skip(&ply.events);
        return ply;
    }
    const bool usesHumanPolicy = position.field().side(ply.seat) == humanPolicySide_;
    turn.encoded.computeLogits(usesHumanPolicy ? model.humanPolicy : model.tunedPolicy(rules_), logits_);
    if (!usesHumanPolicy && random.below(kTurnsPerExample) == 0) {
        rollOutMoves(model, position, turn, random);
    }
    const float temperature = usesHumanPolicy ? kHumanPolicyTemperature : kPlayingTemperature;
    const Step step = turn.encoded.moves[draw(turn.encoded, logits_, temperature, 1, random).front()].step;
    ply.move = moveOf(step);
    position.play(step, &ply.events);
    return ply;
}

void SelfPlayGame::rollOutMoves(const Model& model, const Determinization& position, Turn& turn, Random& random) const {
    Playouts playouts(model, position.state().turn(), {kRolloutPlies, kPlayoutTemperature, 0});
    const std::uint64_t seed = random.next();
    for (const std::size_t move : draw(turn.encoded, logits_, kExplorationTemperature, kRolloutsPerExample, random)) {
        turn.rollouts.push_back({move, playouts.run(position, turn.encoded.moves[move].step, seed)});
    }
}

} // namespace zhanqi::siguo
