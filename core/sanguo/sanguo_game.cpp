#include "core/sanguo/sanguo_game.h"

#include "core/sanguo/diagram.h"
#include "core/sanguo/march.h"
#include "core/sanguo/player/beliefs.h"
#include "core/sanguo/player/greedy_player.h"
#include "core/sanguo/player/level_player.h"
#include "core/sanguo/sanguo_formations.h"
#include "core/sanguo/sanguo_position.h"

namespace zhanqi::sanguo {
namespace {

class SanguoGame final : public Game {
public:
    const GameInfo& info() const override { return info_; }
    const FormationRules* formationRules() const override { return &formations_; }

    std::unique_ptr<Position> begin(const Start& start) const override {
        return std::make_unique<SanguoPosition>(initialState(start));
    }

    std::unique_ptr<Position> sketch(const std::string& rules, const std::vector<SeenPiece>& pieces) const override {
        return std::make_unique<SanguoPosition>(State(modeNamed(rules), sketched(pieces)));
    }

    std::string pointName(Point point) const override { return nameOf(point); }
    Point parsePoint(std::string_view name) const override { return pointNamed(name); }
    bool hidesPieces(const Start& start) const override { return modeNamed(start.rules).hidden; }

    Gait gaitOf(const Snapshot& snapshot, const Move& move) const override {
        return sanguo::gaitOf(State({.mobile = true}, snapshot).field(), Step(move));
    }

    std::variant<Move, Reason> march(const Observation& observation, PieceId piece, Point goal,
                                     bool fresh) const override {
        return nextMarchMove(observation, piece, goal, fresh);
    }

    std::string diagram(const Snapshot& snapshot) const override { return drawDiagram(snapshot); }
    std::unique_ptr<Player> makePlayer(int level) const override { return std::make_unique<LevelPlayer>(level); }
    std::unique_ptr<Player> makeGreedyPlayer() const override { return std::make_unique<GreedyPlayer>(); }

    Analysis analyse(const Observation& observation, const AnalysisRequest& request,
                     const std::stop_token& stop) const override {
        return analysePosition(observation, request, stop);
    }

    std::vector<Deduction> deduce(const Observation& observation) const override {
        return Beliefs(observation).deductions();
    }

    bool acceptsDraw(const Observation& observation) const override {
        const Snapshot& snapshot = observation.snapshot;
        const std::vector<double> shares = strengths(snapshot);
        return shares[observation.seat] < 0.9 * std::ranges::max(shares);
    }

    std::vector<double> strengths(const Snapshot& snapshot) const override {
        std::vector<double> shares;
        for (const Standing& standing : snapshot.count->standings) {
            shares.push_back(snapshot.count->byTerritory ? 1.0 * standing.territory / kFieldSize
                                                         : 1.0 * standing.pieces / kArmySize);
        }
        return shares;
    }

    int playRandomly(const Start& start, Random& random) const override {
        State state = initialState(start);
        std::vector<Step> steps;
        int moves = 0;
        for (; state.turn() != kNoSeat; ++moves) {
            steps.clear();
            state.addSteps(state.turn(), steps);
            if (steps.empty()) {
                state.pass();
            } else {
                state.play(random.pick(steps));
            }
        }
        return moves;
    }

private:
    State initialState(const Start& start) const {
        requireKnownRules(start);
        if (start.formations[Wei].empty() || start.formations[Shu].empty()) {
            throw Refusal(Code::ThreeOrTwoKingdoms);
        }
        return {modeNamed(start.rules), deployed(start)};
    }

    GameInfo info_{.id = "sanguo",
                   .seats = {"wei", "shu", "wu"},
                   .rules = {"positional-open", "positional-hidden", "mobile-open", "mobile-hidden"},
                   .seatings = {{Wei, Shu, Wu}, {Wei, Shu}},
                   .passWord = "pass",
                   .freeSeating = true,
                   .marches = true};
    SanguoFormations formations_;
};

} // namespace

const Game& game() {
    static const SanguoGame sanguo;
    return sanguo;
}

} // namespace zhanqi::sanguo
