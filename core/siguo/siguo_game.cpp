#include "core/siguo/siguo_game.h"

#include "core/siguo/deduction/deductions.h"
#include "core/siguo/diagram.h"
#include "core/siguo/player/analyst.h"
#include "core/siguo/player/critic.h"
#include "core/siguo/player/greedy_player.h"
#include "core/siguo/player/level_player.h"
#include "core/siguo/player/material.h"
#include "core/siguo/siguo_formations.h"
#include "core/siguo/siguo_position.h"
#include "core/siguo/siguo_set_up.h"

#include "core/siguo/motive.h"
#include "core/siguo/player/character_habits.h"
#include "core/siguo/puzzle/endings.h"
#include "core/siguo/siguo_code.h"

namespace zhanqi::siguo {
namespace {

std::string kindsFrom(Rank lowest, Rank highest) {
    std::string kinds;
    std::ranges::transform(std::span(kRanks).first(highest + 1).subspan(lowest), std::back_inserter(kinds), kindOf);
    return kinds;
}

class SiguoGame final : public Game {
public:
    const GameInfo& info() const override { return info_; }
    const ArmySetUp& setUp() const override { return setUp_; }

    std::optional<Reason> conflict(const Options& options) const override {
        // The clock skips a turn.
        if (options.number(kMoveClock) > 0 && options.rules() == "classic") {
            return SiguoCode::NoSkipping;
        }
        return std::nullopt;
    }

    std::unique_ptr<Position> sketch(const std::string& rules, const std::vector<SeenPiece>& pieces) const override {
        return std::make_unique<SiguoPosition>(rulesNamed(rules), setUp_.sketched(pieces), Visibility::Open);
    }

    bool hidesPieces(const Start& /*start*/) const override { return true; }

    std::string pointName(Point point) const override { return Board::get().name(point); }
    Point parsePoint(std::string_view name) const override { return Board::get().named(name); }
    std::string diagram(const Snapshot& snapshot) const override { return drawDiagram(snapshot); }

    std::unique_ptr<Player> makePlayer(const ComputerProfile& profile) const override {
        return std::make_unique<LevelPlayer>(Model::builtIn(), skillOf(profile.level, styleNamed(profile.style)),
                                             Request::parse(profile.request));
    }
    const PuzzleSolver* puzzleSolver() const override { return &siguo::puzzleSolver(); }
    std::unique_ptr<Player> makeGreedyPlayer() const override { return std::make_unique<GreedyPlayer>(); }
    Analysis analyse(const Observation& observation, const AnalysisRequest& request,
                     const std::stop_token& stop) const override {
        return analysePosition(Model::builtIn(), observation, request, stop);
    }
    const Critic& critic() const override { return siguo::critic(); }

    std::vector<Deduction> deduce(const Observation& observation) const override {
        return deductions(Model::builtIn(), observation);
    }
    bool acceptsDraw(const Observation& observation) const override {
        return wouldAcceptDraw(Model::builtIn(), observation);
    }
    std::vector<double> strengths(const Snapshot& snapshot) const override { return materialShares(snapshot); }

    int playRandomly(const Start& start, Random& random) const override {
        State state(rulesNamed(start.rules()), deployed(start));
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
    std::unique_ptr<Position> initialPosition(const Start& start) const override {
        return std::make_unique<SiguoPosition>(rulesNamed(start.rules()), deployed(start), visibilityOf(start.options));
    }

    Snapshot deployed(const Start& start) const {
        const auto present = [&](Seat seat) { return std::ranges::count(start.seats, seat) > 0; };
        if (present(South) != present(North) || present(East) != present(West) || start.seats.empty()) {
            throw Refusal(SiguoCode::FourOrTwoSeats);
        }
        return isComposition(start) ? deployComposition(start) : setUp_.deployed(start);
    }

    SiguoFormations formations_;
    SiguoSetUp setUp_{*this, formations_};
    std::vector<Seating> seatings_{{{South, East, North, West}, 2}, {{South, North}, 2}};
    GameInfo info_{
        .id = "siguo",
        .seats = {"south", "east", "north", "west"},
        .seatings = seatings_,
        .options = {Option::words(kRules, {"classic", "online"}, Code::UnknownRules),
                    Option::words(kVisibility, {"hidden", "partners", "open"}, SiguoCode::UnknownVisibility),
                    seatsOption(seatings_), Option::numbers(kMoveClock, Option::Type::Clock, {0, 60, 30, 15}, 0)},
        .kinds = formations_.kinds(),
        .markedKinds = {{kBigMark, kindsFrom(Brigadier, Marshal)}, {kSmallMark, kindsFrom(Engineer, Colonel)}},
        .endings = {{SiguoEnding::NoBattles, "no battles"}},
        .motives = {{Motive::TakesFlag, "takes the Flag"},
                    {Motive::ProbesHeadquarters, "probes a headquarters"},
                    {Motive::DefendsFlag, "defends the Flag"},
                    {Motive::DefendsPartner, "defends the partner"},
                    {Motive::WinsTrade, "wins a trade"},
                    {Motive::Scouts, "scouts"},
                    {Motive::ClearsMine, "clears a Mine"},
                    {Motive::BombsOfficer, "bombs an officer"},
                    {Motive::Escapes, "escapes"},
                    {Motive::TakesCamp, "takes a camp"},
                    {Motive::JoinsPartner, "joins the partner"},
                    {Motive::Advances, "advances"}},
        .passWord = "skip",
        .styles = {kStyleNames.begin(), kStyleNames.end()},
        .styledLevels = {kLowestStyledLevel, kHighestLevel},
        .requests = {Request::kForms.begin(), Request::kForms.end()},
        .habits = characterHabits()};
};

const SiguoGame& instance() {
    static const SiguoGame siguo;
    return siguo;
}

} // namespace

const ArmySetUp& setUp() {
    return instance().setUp();
}

const Game& game() {
    return instance();
}

} // namespace zhanqi::siguo
