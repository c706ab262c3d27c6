#include "app/train/puzzles/forced_puzzle.h"
#include "core/sanguo/puzzle/capture_puzzles.h"
#include "core/sanguo/sanguo_game.h"

namespace zhanqi::sanguo {
namespace {

/// A far smaller search, which tells where the full one is worth its time: the solver must give check with every move.
struct ChecksOnly : CaptureGoal {
    std::vector<Move> moves(const State& state) const {
        std::vector<Move> all = CaptureGoal::moves(state);
        std::erase_if(all, [&](const Move& move) {
            return state.turn() == solver && !mayReach(state, move) &&
                   std::ranges::count(after(state, move).realm(solver).checks, true) == 0;
        });
        return all;
    }
};

bool mayTakeState(const State& state, int length) {
    SearchBudget budget({.nodes = 5'000});
    return ForcedSearch(ChecksOnly{{state.turn()}}, budget).shortestLength(state, length).has_value();
}

bool maySurround(const State& state) {
    constexpr int kMostLiberties = 3;
    for (PieceId piece = 0; piece < kPieceCount; ++piece) {
        const Point point = state.field().point(piece);
        if (seatOf(piece) != state.turn() && point != kNoPoint && isInPlain(point) &&
            state.field().groupAt(point).liberties <= kMostLiberties) {
            return true;
        }
    }
    return false;
}

class CaptureSetter final : public PuzzleSetter {
public:
    const Game& game() const override { return sanguo::game(); }

    std::vector<Quota> quotas() const override {
        return {{kStateTheme, 2, 2, 14}, {kStateTheme, 3, 3, 14}, {kSurroundTheme, 1, 2, 12}};
    }

    /// Weak levels leave their States open.
    Series series(int number, const IsWanted& isWanted) const override {
        // Only the positional game is fought in the Plain.
        const bool isMobile = number % 2 == 1 && (isWanted(kStateTheme, 2) || isWanted(kStateTheme, 3));
        const int kingdoms = number % 3 == 0 ? 2 : 3;
        Series series{.game = &game(),
                      .options = {{kRules, isMobile ? "mobile-open" : "positional-open"},
                                  {kSeats, std::to_string(kingdoms)},
                                  {"rounds", "60"}}};
        series.options = game().withPresets(series.options);
        for (int seat = 0; seat < kingdoms; ++seat) {
            series.players.push_back(game().makePlayer({1 + seat}));
        }
        return series;
    }

    std::optional<Puzzle> puzzleAt(const Match& match, const Observation& known,
                                   const IsWanted& isWanted) const override {
        constexpr int kFirstRound = 6;
        const State state(modeOf(known.options), known.snapshot);
        const auto rivals = std::ranges::count_if(known.snapshot.seats, &SeatState::active) - 1;
        if (rivals == 0 || state.round() < kFirstRound) {
            return std::nullopt;
        }
        std::optional<Puzzle> puzzle;
        if (maySurround(state)) {
            puzzle = forcedPuzzle(match, CaptureGoal{known.seat, true}, state, kSurroundTheme, 2, isWanted);
        }
        // Two rivals have too many pairs of replies for a third move to be proved.
        const int longest = rivals == 1 && isWanted(kStateTheme, 3) ? 3 : 2;
        if (!puzzle && isWanted(kStateTheme, longest) && mayTakeState(state, longest)) {
            puzzle = forcedPuzzle(match, CaptureGoal{known.seat, false}, state, kStateTheme, longest, isWanted);
        }
        return puzzle;
    }
};

} // namespace

const PuzzleSetter& puzzleSetter() {
    static const CaptureSetter setter;
    return setter;
}

} // namespace zhanqi::sanguo
