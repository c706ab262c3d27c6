#include "app/train/sanguo/training_game.h"

#include "core/sanguo/player/beliefs.h"
#include "core/sanguo/player/playout.h"

namespace zhanqi::sanguo {
namespace {

/// How much of a position's return comes from the later ones, and not from what is expected in the next.
constexpr float kLambda = 0.8F;
constexpr int kMoveNoise = 150;
/// The share of moves that are drawn blindly. What comes before one learns nothing from what follows it.
constexpr float kExploration = 0.01F;
/// Each kingdom draws its own. Alike, they would learn to leave each other in peace, and forget how to fight.
constexpr float kLeastRivalry = 0.3F;
constexpr float kMostRivalry = 1.3F;
/// Of more moves than this, so many are drawn by lot, beside those that attack or come home.
constexpr int kMostMoves = 120;
/// In hidden play: how many of the best moves are tried in further determinizations, with every attack, and in how
/// many.
constexpr int kFinalists = 4;
constexpr int kFurtherSamples = 4;
/// Beliefs cost more than the rest of a move, so they are kept for so many turns unless a piece falls.
constexpr int kTurnsOfBeliefs = 5;

struct ScoredMove {
    Step step;
    int score;
};

/// Plays one kingdom.
class Explorer {
public:
    Explorer(const Network& network, std::uint64_t seed)
        : network_(network), random_(seed), rivalry_(std::lerp(kLeastRivalry, kMostRivalry, random_.unit())) {}

    Step choose(const Observation& known, const State& state) {
        const Field& field = state.field();
        const bool inDanger = detailOf(known.snapshot).isInDanger(known.seat);
        std::vector<ScoredMove> moves;
        for (const Move& move : known.legalMoves) {
            if (inDanger || !field.isEmpty(move.to) || field.isHome(known.seat, move.to) ||
                random_.below(known.legalMoves.size()) < kMostMoves) {
                moves.push_back({Step(move), random_.below(kMoveNoise)});
            }
        }
        SearchBudget budget;
        Playout playout(network_, state, budget, 0, rivalry_);
        if (!field.mode().hidden) {
            rate(moves, state, playout);
            return std::ranges::max(moves, {}, &ScoredMove::score).step;
        }
        if (++turnsOfBeliefs_ >= kTurnsOfBeliefs || piecesIn(known) != pieces_) {
            beliefs_.emplace(known);
            turnsOfBeliefs_ = 0;
            pieces_ = piecesIn(known);
        }
        rate(moves, determinize(state), playout);
        std::ranges::stable_sort(moves, std::greater(), &ScoredMove::score);
        int place = 0;
        std::erase_if(moves,
                      [&](const ScoredMove& move) { return place++ >= kFinalists && field.isEmpty(move.step.to); });
        for (int sample = 0; sample < kFurtherSamples; ++sample) {
            rate(moves, determinize(state), playout);
        }
        return std::ranges::max(moves, {}, &ScoredMove::score).step;
    }

private:
    static std::ptrdiff_t piecesIn(const Observation& known) {
        return kPieceCount - std::ranges::count(known.snapshot.pieces, kNoPoint, &SeenPiece::point);
    }

    static void rate(std::vector<ScoredMove>& moves, const State& state, Playout& playout) {
        for (ScoredMove& move : moves) {
            move.score += playout.playOn(state, move.step);
        }
    }

    State determinize(State state) {
        const State drawn = beliefs_->determinize(random_);
        for (PieceId piece = 0; piece < kPieceCount; ++piece) {
            state.setRank(piece, drawn.field().rank(piece));
        }
        return state;
    }

    const Network& network_;
    Random random_;
    float rivalry_;
    std::optional<Beliefs> beliefs_;
    int turnsOfBeliefs_ = 0;
    std::ptrdiff_t pieces_ = 0;
};

} // namespace

TrainingGame playTrainingGame(const Network& network, const SelfPlayStart& start) {
    Random random(start.seed, 1);
    std::array explorers{Explorer(network, random.next()), Explorer(network, random.next()),
                         Explorer(network, random.next())};
    std::vector<bool> isBlind;
    const SelfPlayGame played = playGame(start, [&](const Observation& known, const State& state) {
        isBlind.push_back(random.unit() < kExploration);
        return isBlind.back() || known.legalMoves.size() == 1 ? random.pick(known.legalMoves)
                                                              : explorers[known.seat].choose(known, state).move();
    });

    TrainingGame game{.shares = {played.shareOf(Wei), played.shareOf(Shu), played.shareOf(Wu)}};
    Evaluator evaluate(network, played.states.front(), Wei);
    Merits returns = finalMerits(played.states.back());
    for (auto ply = std::ssize(played.moves) - 1; ply >= 0; --ply) {
        const State& state = played.states[ply];
        const Merits expected = evaluate.merits(state);
        game.expectations.push_back({evaluate.inputs()[state.turn()].output, expected});
        returns[state.turn()] -= costOfTurn(state);
        for (Seat seat = 0; seat < kSeatCount; ++seat) {
            if (state.isActive(seat) && !isBlind[ply]) {
                game.examples.push_back({evaluate.inputs()[seat], returns[seat]});
            }
            returns[seat] = std::lerp(expected[seat], returns[seat], isBlind[ply] ? 0 : kLambda);
        }
    }
    return game;
}

} // namespace zhanqi::sanguo
