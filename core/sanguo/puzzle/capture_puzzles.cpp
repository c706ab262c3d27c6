#include "core/sanguo/puzzle/capture_puzzles.h"

#include "core/puzzle/forced_search.h"

namespace zhanqi::sanguo {
namespace {

class CaptureSolver final : public PuzzleSolver {
public:
    Verdict judge(const Puzzle& puzzle, const Observation& known, const Move& move,
                  const std::stop_token& stop) const override {
        SearchBudget budget({}, stop);
        ForcedSearch search(CaptureGoal{known.seat, puzzle.theme == kSurroundTheme}, budget);
        return search.judge(puzzle, known, State(modeOf(known.options), known.snapshot), move);
    }
};

} // namespace

State CaptureGoal::after(State state, const Move& move) {
    if (move == Move::pass()) {
        state.pass();
    } else {
        state.play(Step(move));
    }
    return state;
}

bool CaptureGoal::isReached(const State& before, const State& after) const {
    if (before.turn() != solver) {
        return false;
    }
    // A piece in the Plain can fall only by surrounding, or leave the board with its State.
    for (PieceId piece = 0; piece < kPieceCount; ++piece) {
        const Point point = before.field().point(piece);
        if (point == kNoPoint || after.field().point(piece) != kNoPoint || seatOf(piece) == solver) {
            continue;
        }
        const bool isState = piece == stateOf(seatOf(piece));
        if (surrounds ? isInPlain(point) && (isState || after.isLeft(seatOf(piece))) : isState) {
            return true;
        }
    }
    return false;
}

bool CaptureGoal::mayReach(const State& state, const Move& move) const {
    if (move == Move::pass()) {
        return false;
    }
    const Step step(move);
    const Field& field = state.field();
    if (field.isTarget(solver, step.to)) {
        return !surrounds && field.rank(field.occupant(step.to)) == TheState;
    }
    const auto hemsIn = [&](Point landing) {
        return isInPlain(landing) && std::ranges::any_of(kDirections, [&](int direction) {
                   const PieceId neighbour = field.occupant(landing + direction);
                   return neighbour >= 0 && seatOf(neighbour) != solver && isInPlain(landing + direction);
               });
    };
    return hemsIn(step.to) || (step.carrier != kNoPoint && hemsIn(step.carrierTo()));
}

const PuzzleSolver& puzzleSolver() {
    static const CaptureSolver solver;
    return solver;
}

} // namespace zhanqi::sanguo
