#include "app/train/siguo/self_play_game.h"

#include "core/siguo/composition.h"
#include "core/siguo/player/quick_game.h"
#include "core/siguo/siguo_game.h"

#include <limits>

namespace zhanqi::siguo {
namespace {

constexpr float kPlayingTemperature = 0.7F;
constexpr float kSteadyTunedShare = 0.25F;
constexpr int kPliesPerBeliefExample = 35;
constexpr int kGamesPerPastSelf = 5;
constexpr int kGamesPerDuel = 10;
constexpr int kGamesPerComposition = 10;
/// In utility. Without it, a policy learns to shuffle a piece to and fro.
constexpr float kGoingBackCost = 0.004F;
constexpr PlayoutSettings kRolloutSettings{.plies = 5, .temperature = 0.5F, .treeSize = 0};
constexpr float kExplorationTemperature = 1.5F;

Visibility drawVisibility(Random& random) {
    const int lot = random.below(20);
    return lot == 0 ? Visibility::Open : lot <= 7 ? Visibility::Partners : Visibility::Hidden;
}

/// Mostly nobody; or else one seat, one side or everyone.
SeatSet drawPeople(Random& random) {
    constexpr std::array kLots{0b0000, 0b0000, 0b0000, 0b0000, 0b0000, 0b0000, 0b0000, 0b0000,
                               0b0001, 0b0010, 0b0101, 0b1010, 0b1111, 0b1111, 0b1111};
    return random.pick(kLots);
}

/// What kind of game it is.
struct Conditions {
    Visibility visibility = Visibility::Hidden;
    /// The seats that the human policy plays, and at what temperature.
    SeatSet people;
    float personTemperature = kPlayingTemperature;
    bool isDuel = false;
    bool isComposed = false;
};

Conditions drawConditions(bool hasRival, Random& random) {
    const Visibility visibility = drawVisibility(random);
    if (hasRival) {
        return {.visibility = visibility, .people = random.below(2) == 0 ? 0b0101U : 0b1010U};
    }
    const bool isComposed = random.below(kGamesPerComposition) == 0;
    return {.visibility = isComposed && random.below(2) == 0 ? Visibility::Open : visibility,
            .people = drawPeople(random),
            .personTemperature = 0.4F + 0.5F * random.unit(),
            .isDuel = random.below(kGamesPerDuel) == 0,
            .isComposed = isComposed};
}

/// For how long a side's computers keep near to people's play, as those of the steady style will.
int drawSteadyPlies(Random& random) {
    return random.below(2) == 0 ? 0 : 20 + random.below(50);
}

/// People mostly have real formations, and computers generated ones.
Start drawStart(const SelfPlayPool& pool, const Conditions& conditions, SelfPlayGame& played, Random& random) {
    const Game& siguo = game();
    const Seating& seating = siguo.info().seatings[conditions.isDuel ? 1 : 0];
    Start start = siguo.blankStart({{kSeats, std::to_string(seating.seats.size())}});
    for (std::size_t at = 0; at < start.seats.size(); ++at) {
        const bool isReal = !pool.real.empty() && random.below(6) < (conditions.people[start.seats[at]] ? 5 : 1);
        const std::vector<Formation>& formations = isReal ? pool.real : pool.generated;
        siguo.setUp().apply(played.formations[at % 2].emplace_back(random.pick(formations)), start.seats[at], start);
    }
    start.first = random.pick(start.seats);
    return start;
}

/// Makes it a position such as lessons and the editor have, and games seldom reach: most of the pieces are gone, and
/// some of the rest stand anywhere.
void thinOut(Start& start, Random& random) {
    const float share = 0.1F + 0.5F * random.unit();
    std::vector<SeenPiece> pieces = game().begin(start)->snapshot(kReferee).pieces;
    std::erase_if(pieces, [&](const SeenPiece& piece) {
        return piece.point == kNoPoint || (rankOf(piece.kind) != Flag && random.unit() > share);
    });
    for (SeenPiece& piece : pieces) {
        const auto point = static_cast<Point>(random.below(kPointCount));
        if (isMobile(rankOf(piece.kind)) && random.below(3) == 0 &&
            Board::get().terrain(point) != Terrain::Headquarters &&
            std::ranges::count(pieces, point, &SeenPiece::point) == 0) {
            piece.point = point;
        }
    }
    compose(pieces, start);
}

/// Plays the turns of one game.
class Turns {
public:
    Turns(const Model& model, float personTemperature, Random& random)
        : model_(model), random_(random), steadyPlies_{drawSteadyPlies(random), drawSteadyPlies(random)},
          personTemperature_(personTemperature) {}

    /// `policy` plays for a computer.
    Step choose(const Determinization& position, const PolicyNetwork& policy, int ply,
                std::vector<Rollouts>* rollouts) {
        encoded_.encode(position);
        if (encoded_.moves.empty()) {
            return kSkip;
        }
        if (position.isPerson(position.state().turn())) {
            encoded_.computeLogits(model_.humanPolicy, logits_);
            return draw(personTemperature_);
        }
        encoded_.computeLogits(policy, logits_);
        if (rollouts != nullptr && encoded_.moves.size() > 1) {
            rollouts->push_back(rollOut(position));
        }
        if (ply < steadyPlies_[position.field().side(position.state().turn())]) {
            encoded_.computeLogits(model_.humanPolicy, human_);
            std::ranges::transform(human_, logits_, logits_.begin(),
                                   [](float human, float tuned) { return std::lerp(human, tuned, kSteadyTunedShare); });
        }
        return draw(kPlayingTemperature);
    }

private:
    Step draw(float temperature) {
        return encoded_.moves[drawMove(encoded_, logits_, temperature, random_.next())].step;
    }

    /// The moves are drawn without replacement.
    Rollouts rollOut(const Determinization& position) {
        Rollouts drawn{.encoded = {.situation = encoded_.situation}};
        std::vector<float> noisy = logits_;
        drawMove(encoded_, noisy, kExplorationTemperature, random_.next());
        Playouts playouts(model_, position.state().turn(), kRolloutSettings);
        const std::uint64_t seed = random_.next();
        for (std::size_t at = 0; at < std::min(Rollouts::kMoves, noisy.size()); ++at) {
            const auto best = std::ranges::max_element(noisy);
            *best = std::numeric_limits<float>::lowest();
            MoveFeatures::Entry& move = drawn.encoded.moves.emplace_back(encoded_.moves[best - noisy.begin()]);
            drawn.encoded.pieces.push_back(encoded_.pieces[move.piece]);
            move.piece = static_cast<std::uint8_t>(at);
            drawn.utilities[at] = playouts.run(position, move.step, seed).utility() -
                                  (position.goesStraightBack(move.step) ? kGoingBackCost : 0);
        }
        drawn.encoded.computeLogits(model_.humanPolicy, human_);
        std::ranges::copy(human_, drawn.humanLogits.begin());
        return drawn;
    }

    const Model& model_;
    Random& random_;
    /// By side.
    std::array<int, 2> steadyPlies_;
    float personTemperature_;
    MoveFeatures encoded_;
    std::vector<float> logits_;
    std::vector<float> human_;
};

} // namespace

SelfPlayGame playSelfPlayGame(const Model& model, const SelfPlayPool& pool, bool withRollouts, Random& random) {
    SelfPlayGame played;
    const Rules rules = random.below(2) == 0 ? Rules::Classic : Rules::Online;
    const Conditions conditions = drawConditions(pool.hasRival, random);
    played.isComposed = conditions.isComposed;
    SeatSet people = conditions.people;
    Start drawn = drawStart(pool, conditions, played, random);
    if (played.isComposed) {
        thinOut(drawn, random);
    }
    const Snapshot start = game().begin(drawn)->snapshot(kReferee);
    for (Seat seat = 0; seat < kSeatCount; ++seat) {
        people[seat] = people[seat] && start.seats[seat].present;
        played.people[start.seats[seat].side] += people[seat] ? 1 : 0;
    }
    const PolicyNetwork* past = nullptr;
    if (people.none() && !pool.pastSelves.empty() && random.below(kGamesPerPastSelf) == 0) {
        past = &pool.pastSelves[random.below(pool.pastSelves.size())];
        played.pastSide = random.below(2);
    }
    QuickGame quick(model, rules, start, conditions.visibility, people);
    Turns turns(model, conditions.personTemperature, random);
    const bool teachesBeliefs = conditions.visibility != Visibility::Open && !played.isComposed;
    for (int& ply = played.trajectory.plies; !quick.isOver(); ++ply) {
        if (Trajectory::drawsPly(random)) {
            played.trajectory.add(quick.position(), ply);
        }
        const Determinization& position = quick.position();
        if (teachesBeliefs && random.below(kPliesPerBeliefExample) == 0) {
            sampleArmies(position.field(), quick.history(), ~people, played.armies, random);
        }
        const bool isPast = played.pastSide == position.field().side(position.state().turn());
        quick.play(turns.choose(position, isPast ? *past : model.tunedPolicy, ply,
                                withRollouts && !isPast ? &played.rollouts : nullptr));
    }
    played.trajectory.result = Prospects::fromResult(quick.position().state(), 0);
    return played;
}

} // namespace zhanqi::siguo
