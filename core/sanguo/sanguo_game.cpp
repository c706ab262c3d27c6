#include "core/sanguo/sanguo_game.h"

#include "core/sanguo/advice.h"
#include "core/sanguo/diagram.h"
#include "core/sanguo/player/beliefs.h"
#include "core/sanguo/player/character_habits.h"
#include "core/sanguo/player/critic.h"
#include "core/sanguo/player/greedy_player.h"
#include "core/sanguo/player/level_player.h"
#include "core/sanguo/puzzle/capture_puzzles.h"
#include "core/sanguo/sanguo_code.h"
#include "core/sanguo/sanguo_formations.h"
#include "core/sanguo/sanguo_position.h"

namespace zhanqi::sanguo {
namespace {

class SanguoGame final : public Game {
public:
    const GameInfo& info() const override { return info_; }
    const ArmySetUp& setUp() const override { return setUp_; }

    std::optional<Reason> conflict(const Options& options) const override { return conflictOfScoring(options); }
    std::unique_ptr<Position> sketch(const std::string& rules, const std::vector<SeenPiece>& pieces) const override {
        return std::make_unique<SanguoPosition>(State(modeOf(withPresets({{kRules, rules}})), setUp_.sketched(pieces)));
    }

    std::string pointName(Point point) const override { return nameOf(point); }
    Point parsePoint(std::string_view name) const override { return pointNamed(name); }
    bool hidesPieces(const Start& start) const override { return modeOf(start.options).hidden; }

    int placeOf(const Snapshot& end, Seat seat) const override {
        if (end.seats[seat].defeated) {
            return kSeatCount;
        }
        return isRanked(end.outcome->ending) ? detailOf(end).count->standings[seat].place : 1;
    }

    std::string diagram(const Snapshot& snapshot) const override { return drawDiagram(snapshot); }
    std::unique_ptr<Player> makePlayer(const ComputerProfile& profile) const override {
        return std::make_unique<LevelPlayer>(profile.level);
    }
    const PuzzleSolver* puzzleSolver() const override { return &sanguo::puzzleSolver(); }
    std::unique_ptr<Player> makeGreedyPlayer() const override { return std::make_unique<GreedyPlayer>(); }

    Analysis analyse(const Observation& observation, const AnalysisRequest& request,
                     const std::stop_token& stop) const override {
        return analysePosition(observation, request, stop);
    }

    const Critic& critic() const override { return sanguo::critic(); }

    std::vector<Deduction> deduce(const Observation& observation) const override {
        return Beliefs(observation).deductions();
    }

    bool acceptsDraw(const Observation& observation) const override {
        const Snapshot& snapshot = observation.snapshot;
        const std::vector<double> shares = strengths(snapshot);
        const bool leads = detailOf(snapshot).count->standings[observation.seat].place == 1;
        return !leads && shares[observation.seat] < 0.9 * std::ranges::max(shares);
    }

    std::vector<double> strengths(const Snapshot& snapshot) const override {
        const Count& count = *detailOf(snapshot).count;
        std::vector<double> shares;
        for (const Standing& standing : count.standings) {
            shares.push_back(count.byTerritory ? 1.0 * standing.territory / kFieldSize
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
    std::unique_ptr<Position> initialPosition(const Start& start) const override {
        return std::make_unique<SanguoPosition>(initialState(start));
    }

    /// A carry is written as the rider's move, a slash and the carrier's point.
    std::optional<Move> parseVariant(const std::string& word) const override {
        const std::size_t slash = word.find('/');
        const std::optional<Move> ride = parseFromTo(word.substr(0, slash));
        const Point carrier = slash == std::string::npos ? kNoPoint : pointNamed(word.substr(slash + 1));
        return ride && carrier != kNoPoint ? std::optional(moveWith(ride->from, ride->to, carrier)) : std::nullopt;
    }

    std::string variantText(const Move& move) const override {
        return moveText(Move::play(move.from, move.to)) + '/' + nameOf(carrierOf(move));
    }

    State initialState(const Start& start) const {
        if (std::ranges::count(start.seats, Wei) == 0 || std::ranges::count(start.seats, Shu) == 0) {
            throw Refusal(SanguoCode::ThreeOrTwoKingdoms);
        }
        return {modeOf(start.options), setUp_.deployed(start), start.options.number(kRounds)};
    }

    SanguoFormations formations_;
    ArmySetUp setUp_{*this, formations_};
    std::vector<Seating> seatings_{{{Wei, Shu, Wu}, 3}, {{Wei, Shu}, 2}};
    GameInfo info_{.id = "sanguo",
                   .seats = {"wei", "shu", "wu"},
                   .seatings = seatings_,
                   .options = gameOptions(seatsOption(seatings_)),
                   .kinds = formations_.kinds(),
                   .endings = {{SanguoEnding::Counted, "count"},
                               {SanguoEnding::AllHome, "all home"},
                               {SanguoEnding::LastRound, "last round"}},
                   .motives = {{Motive::TakesState, "takes the State"},
                               {Motive::AnswersCheck, "answers check"},
                               {Motive::WinsTrade, "wins a trade"},
                               {Motive::Surrounds, "surrounds"},
                               {Motive::GivesCheck, "gives check"},
                               {Motive::Escapes, "escapes"},
                               {Motive::HeadsHome, "heads home"},
                               {Motive::GainsTerritory, "gains territory"}},
                   .mostPeople = kSeatCount,
                   .colours = {"blue", "red", "green"},
                   .habits = characterHabits()};
};

const SanguoGame& instance() {
    static const SanguoGame sanguo;
    return sanguo;
}

} // namespace

const Game& game() {
    return instance();
}

const ArmySetUp& setUp() {
    return instance().setUp();
}

Gait gaitOf(const Snapshot& snapshot, const Move& move) {
    return gaitOf(State({.mobile = true}, snapshot).field(), Step(move));
}

} // namespace zhanqi::sanguo
