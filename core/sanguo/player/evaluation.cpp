#include "core/sanguo/player/evaluation.h"

#include "core/sanguo/ranking.h"

#include <cmath>
#include <numeric>

namespace zhanqi::sanguo {
namespace {

/// For each part of a piece that is home early. It matters little to the result in which order the journeys
/// are made, and an army that puts them all off is no pleasure to play against.
constexpr int kUrgeToSetOut = 25;

/// Without a limit, armies that stay out to fight could dodge each other for ever. So the urge grows in a quiet spell,
/// and once the game has lasted as long as the way home takes.
int homewardUrgeIn(const State& state, int movesPlayed) {
    constexpr int kUrge = 40;
    constexpr int kTurnsPerStep = 12;
    constexpr int kMostSteps = 30;
    const Mode mode = state.field().mode();
    if (!mode.mobile || state.rounds() > 0) {
        return mode.mobile ? kUrge : 0;
    }
    const int overdue = std::max(0, movesPlayed - (mode.hidden ? 420 : 120));
    return kUrge * std::min(kMostSteps, 1 + (state.quietTurns() + overdue) / kTurnsPerStep);
}

/// The moves that the army still needs, and one more for each piece that is out. One that has fallen counts as far from
/// home, so that no loss is a gain.
int movesOwed(const State& state, Seat seat, int movesHome) {
    const Field& field = state.field();
    const int farFromHome = field.mode().hidden ? 19 : 6;
    int owed = movesHome;
    for (PieceId piece = firstPieceOf(seat); piece < firstPieceOf(seat + 1); ++piece) {
        owed += field.point(piece) == kNoPoint ? farFromHome : field.isHome(seat, field.point(piece)) ? 0 : 1;
    }
    return owed;
}

/// The score of one rival who would be as likely to win as these two together: their log-sum-exp, by a cubic.
int together(int first, int second) {
    constexpr std::int64_t kReachOfWeaker = std::int64_t{6} * kScoreOfDoubling;
    const std::int64_t nearness = std::max<std::int64_t>(0, kReachOfWeaker - std::abs(first - second));
    return std::max(first, second) + static_cast<int>(kScoreOfDoubling * nearness * nearness * nearness /
                                                      (kReachOfWeaker * kReachOfWeaker * kReachOfWeaker));
}

/// Even a great lead must score less than the win itself, and yet more than a smaller one.
int bounded(int lead) {
    return static_cast<int>(std::int64_t{kWon} * lead / (kWon + std::abs(lead)));
}

/// What the ranking goes by first, with net captures to break ties.
int meritOf(const Standing& standing, const State& state) {
    constexpr int kPiece = 3000;
    constexpr int kPointOfLand = 270;
    constexpr int kNetCapture = 20;
    const int counts = standing.counted > 0 ? kCountedRounds * kSeatCount : 1;
    return standing.score * (state.field().mode().mobile ? kPiece : kPointOfLand) / counts +
           kNetCapture * standing.netCaptures;
}

} // namespace

Evaluator::Evaluator(const Weights& weights, const State& root, Seat seat, int movesPlayed)
    : weights_(weights.of(root.field().mode(), root.rounds() > 0)), featuresOf_(root.field()), seat_(seat),
      homewardUrge_(homewardUrgeIn(root, movesPlayed)),
      owedAtRoot_(homewardUrge_ > 0 ? movesOwed(root, seat, wayHome(root.field(), seat).moves) : 0),
      earlinessAtRoot_(homewardUrge_ > 0 ? wayHome(root.field(), seat).earliness() : 0) {}

int Evaluator::operator()(const State& state) {
    if (!state.isLeft(seat_)) {
        return -kWon;
    }
    return state.turn() == kNoSeat ? finalScore(state) : bounded(lead(state));
}

/// The logarithm of the odds that the seat wins.
int Evaluator::lead(const State& state) {
    const PositionFeatures found = featuresOf_(state);
    const std::array<Features, kSeatCount>& features = found.bySeat;
    auto blended = blended_.find(found.phases);
    if (blended == blended_.end()) {
        blended = blended_.emplace(found.phases, weights_.blended(found.phases)).first;
    }
    const Features& weights = blended->second;
    const auto scoreOf = [&](Seat seat) {
        return std::inner_product(weights.begin(), weights.end(), features[seat].begin(), 0) / WeightSet::kParts;
    };
    std::optional<int> rivals;
    for (Seat rival = 0; rival < kSeatCount; ++rival) {
        if (rival != seat_ && state.isLeft(rival)) {
            rivals = rivals ? together(*rivals, scoreOf(rival)) : scoreOf(rival);
        }
    }
    const int owed = homewardUrge_ > 0 ? movesOwed(state, seat_, features[seat_][Feature::MovesHome]) : 0;
    const int earlier = features[seat_][Feature::Earliness] - earlinessAtRoot_;
    return scoreOf(seat_) - rivals.value_or(0) - homewardUrge_ * (owed - owedAtRoot_) + kUrgeToSetOut * earlier;
}

/// The margin counts too, since the rivals may not play the moves that a search expects of them.
int Evaluator::finalScore(const State& state) const {
    const std::array<Standing, kSeatCount> standings = standingsOf(state);
    std::optional<int> margin;
    for (Seat rival = 0; rival < kSeatCount; ++rival) {
        if (rival != seat_ && state.isLeft(rival)) {
            const int ahead = meritOf(standings[seat_], state) - meritOf(standings[rival], state);
            margin = std::min(margin.value_or(ahead), ahead);
        }
    }
    return margin ? bounded(*margin) / 2 + (standings[seat_].place == 1 ? kWon : -kWon) / 2 : kWon;
}

double chanceOf(int score) {
    const double lead = 1.0 * kWon * score / std::max(1, kWon - std::abs(score));
    return 1 / (1 + std::exp2(-lead / kScoreOfDoubling));
}

} // namespace zhanqi::sanguo
