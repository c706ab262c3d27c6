#include "core/siguo/puzzle/endings.h"

#include "core/puzzle/forced_search.h"

namespace zhanqi::siguo {
namespace {

class EndingSolver final : public PuzzleSolver {
public:
    Verdict judge(const Puzzle& puzzle, const Observation& known, const Move& move,
                  const std::stop_token& stop) const override {
        SearchBudget budget({}, stop);
        ForcedSearch search(WinGoal{known.seat}, budget);
        return search.judge(puzzle, known, State(rulesNamed(known.options.rules()), known.snapshot), move);
    }
};

} // namespace

std::vector<Move> WinGoal::moves(const State& state) {
    std::vector<Move> moves;
    for (const Step step : state.field().steps(state.turn())) {
        moves.push_back(Move::play(step.from, step.to));
    }
    if (state.field().rules() == Rules::Online) {
        moves.push_back(Move::pass());
    }
    return moves;
}

State WinGoal::after(State state, const Move& move) {
    if (move == Move::pass()) {
        state.skip();
    } else {
        state.play(stepOf(move));
    }
    return state;
}

bool WinGoal::isReached(const State& /*before*/, const State& after) const {
    return after.turn() == kNoSeat && std::ranges::count(after.outcome()->winners, solver) > 0;
}

const PuzzleSolver& puzzleSolver() {
    static const EndingSolver solver;
    return solver;
}

} // namespace zhanqi::siguo
