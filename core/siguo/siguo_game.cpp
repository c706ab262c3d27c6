#include "core/siguo/siguo_game.h"

#include "core/siguo/deduction/deductions.h"
#include "core/siguo/diagram.h"
#include "core/siguo/player/analyst.h"
#include "core/siguo/player/greedy_player.h"
#include "core/siguo/player/level_player.h"
#include "core/siguo/player/material.h"
#include "core/siguo/siguo_formations.h"
#include "core/siguo/siguo_position.h"

#include <algorithm>

namespace zhanqi::siguo {
namespace {

class SiguoGame final : public Game {
public:
    const GameInfo& info() const override { return info_; }
    const FormationRules* formationRules() const override { return &formations_; }

    std::unique_ptr<Position> begin(const Start& start) const override {
        const auto visibility = std::ranges::find(info_.visibilities, start.visibility);
        if (visibility == info_.visibilities.end()) {
            throw Refusal(Code::UnknownVisibility, {start.visibility});
        }
        return std::make_unique<SiguoPosition>(initialState(start),
                                               static_cast<Visibility>(visibility - info_.visibilities.begin()));
    }

    std::unique_ptr<Position> sketch(const std::string& rules, const std::vector<SeenPiece>& pieces) const override {
        Snapshot snapshot = sketched(pieces);
        snapshot.movesToDraw = kQuietMovesToDraw;
        return std::make_unique<SiguoPosition>(State(rulesNamed(rules), snapshot), Visibility::Open);
    }

    std::string pointName(Point point) const override { return Board::get().name(point); }
    Point parsePoint(std::string_view name) const override { return Board::get().named(name); }
    std::string diagram(const Snapshot& snapshot) const override { return drawDiagram(snapshot); }

    std::unique_ptr<Player> makePlayer(int level) const override {
        return std::make_unique<LevelPlayer>(Model::builtIn(), skillOf(level));
    }
    std::unique_ptr<Player> makeGreedyPlayer() const override { return std::make_unique<GreedyPlayer>(); }
    Analysis analyse(const Observation& observation, const AnalysisRequest& request,
                     const std::stop_token& stop) const override {
        return analysePosition(Model::builtIn(), observation, request, stop);
    }
    std::vector<Deduction> deduce(const Observation& observation) const override {
        return deductions(Model::builtIn(), observation);
    }
    bool acceptsDraw(const Observation& observation) const override {
        return wouldAcceptDraw(Model::builtIn(), observation);
    }
    std::vector<double> strengths(const Snapshot& snapshot) const override { return strengthsAtAGlance(snapshot); }

    int playRandomly(const Start& start, Random& random) const override {
        State state = initialState(start);
        int moves = 0;
        for (; state.turn() != kNoSeat; ++moves) {
            const StepList steps = state.field().steps(state.turn());
            if (steps.empty()) {
                state.skip();
            } else {
                state.play(random.pick(steps));
            }
        }
        return moves;
    }

private:
    State initialState(const Start& start) const {
        requireKnownRules(start);
        const auto present = [&](Seat seat) { return !start.formations[seat].empty(); };
        if (present(South) != present(North) || present(East) != present(West) || !(present(South) || present(East))) {
            throw Refusal(Code::FourOrTwoSeats);
        }
        Snapshot snapshot = deployed(start);
        snapshot.movesToDraw = kQuietMovesToDraw;
        return {rulesNamed(start.rules), snapshot};
    }

    GameInfo info_{.id = "siguo",
                   .seats = {"south", "east", "north", "west"},
                   .rules = {"classic", "online"},
                   .visibilities = {"hidden", "partners", "open"},
                   .seatings = {{South, East, North, West}, {South, North}},
                   .passWord = "skip",
                   .hasMoveClock = true};
    SiguoFormations formations_;
};

} // namespace

const Game& game() {
    static const SiguoGame siguo;
    return siguo;
}

} // namespace zhanqi::siguo
