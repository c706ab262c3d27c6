#include "app/train/siguo/practice_game.h"

#include "app/train/siguo/real_games.h"
#include "core/siguo/player/evaluation.h"
#include "core/siguo/siguo_game.h"

#include <limits>

namespace zhanqi::siguo {
namespace {

/// Beliefs cost far more than moves. In between, a seat narrows them as it does inside a search.
constexpr int kPliesPerDeduction = 13;
constexpr int kGamesPerSparringGame = 3;
constexpr float kSparringTemperature = 0.3F;
constexpr float kPlayingTemperature = 0.6F;
constexpr int kTurnsPerLesson = 2;
constexpr std::size_t kTries = 4;
constexpr int kTriedPlies = 8;
constexpr float kTryingTemperature = 1.2F;
constexpr float kPlayoutTemperature = 0.4F;

Snapshot drawStart(std::span<const Formation> formations, Random& random) {
    const Game& siguo = game();
    Start start{.rules = siguo.info().rules()[0], .visibility = siguo.info().visibilities[0]};
    start.setUps.resize(kSeatCount);
    const std::vector<Seat>& seats = siguo.info().seatings[random.below(8) == 0 ? 1 : 0];
    for (const Seat seat : seats) {
        start.setUps[seat] = siguo.formationRules()->text(random.pick(formations));
    }
    start.first = random.pick(seats);
    return siguo.begin(start)->snapshot(kReferee);
}

Visibility drawVisibility(Random& random) {
    const int lot = random.below(10);
    if (lot < 2) {
        return lot == 0 ? Visibility::Open : Visibility::Partners;
    }
    return Visibility::Hidden;
}

/// Draws moves without replacement from the softmax of the ratings at that temperature.
std::vector<std::size_t> draw(const MoveSheet& sheet, std::vector<float> ratings, float temperature, std::size_t count,
                              Random& random) {
    const std::uint64_t seed = random.next();
    for (std::size_t at = 0; at < ratings.size(); ++at) {
        ratings[at] += temperature * whim(seed, sheet.moves[at].step);
    }
    std::vector<std::size_t> drawn;
    while (drawn.size() < std::min(count, ratings.size())) {
        drawn.push_back(std::ranges::max_element(ratings) - ratings.begin());
        ratings[drawn.back()] = std::numeric_limits<float>::lowest();
    }
    return drawn;
}

Beliefs beliefsOf(const Model& model, const Chronicle& chronicle, const State& state, Visibility shown, Seat seat) {
    if (!state.isPlaying(seat) || shown == Visibility::Open) {
        return {};
    }
    return learnedBeliefs(model, chronicle, deduceKnowledge(chronicle, ranksSeenBy(state.field(), shown, seat)));
}

} // namespace

void PracticeGame::play(const Model& model, Rules rules, std::span<const Formation> formations, Random& random) {
    rules_ = rules;
    const Visibility visibility = drawVisibility(random);
    const Snapshot start = drawStart(formations, random);
    sparringSide_ = random.below(kGamesPerSparringGame) == 0 ? random.below(2) : -1;
    length_ = 0;
    State state(rules, start);
    Chronicle chronicle(rules, start);
    while (state.turn() != kNoSeat) {
        std::array<std::optional<Outlooks>, kSeatCount> outlooks;
        for (Seat seat = 0; seat < kSeatCount; ++seat) {
            outlooks[seat].emplace(rules, beliefsOf(model, chronicle, state, visibility, seat));
        }
        World world(state, chronicle, visibility, {&*outlooks[0], &*outlooks[1], &*outlooks[2], &*outlooks[3]});
        for (int ply = 0; ply < kPliesPerDeduction && world.state().turn() != kNoSeat; ++ply) {
            chronicle.record(takeTurn(model, world, random));
        }
        state = world.state();
        finalStanding_ = {world.standing(0), world.standing(1)};
    }
    const std::vector<Seat> winners = state.outcome()->winners;
    scores_ = {0.5F, 0.5F};
    if (!winners.empty()) {
        scores_ = {};
        scores_[state.field().side(winners.front())] = 1;
    }
}

Ply PracticeGame::takeTurn(const Model& model, World& world, Random& random) {
    turns_.resize(std::max(turns_.size(), ++length_));
    Turn& turn = turns_[length_ - 1];
    Ply ply{.move = Move::pass(), .seat = world.state().turn()};

    for (const int side : {0, 1}) {
        describeProspects(world, side, turn.prospects[side]);
        turn.standing[side] = world.standing(side);
    }
    turn.sheet.describe(world);
    turn.tries.clear();
    if (turn.sheet.moves.empty()) {
        world.skip(&ply.events);
        return ply;
    }
    const bool sparring = world.field().side(ply.seat) == sparringSide_;
    turn.sheet.rate(sparring ? model.humanMoves : model.tunedFor(rules_), ratings_);
    if (!sparring && random.below(kTurnsPerLesson) == 0) {
        tryMoves(model, world, turn, random);
    }
    const float temperature = sparring ? kSparringTemperature : kPlayingTemperature;
    const Step step = turn.sheet.moves[draw(turn.sheet, ratings_, temperature, 1, random).front()].step;
    ply.move = moveOf(step);
    world.play(step, &ply.events);
    return ply;
}

void PracticeGame::tryMoves(const Model& model, const World& world, Turn& turn, Random& random) const {
    Playouts playouts(model, world.state().turn(), {kTriedPlies, kPlayoutTemperature, 0});
    const std::uint64_t luck = random.next();
    for (const std::size_t move : draw(turn.sheet, ratings_, kTryingTemperature, kTries, random)) {
        turn.tries.push_back({move, playouts.run(world, turn.sheet.moves[move].step, luck)});
    }
}

} // namespace zhanqi::siguo
