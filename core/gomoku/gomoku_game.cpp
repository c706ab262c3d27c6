#include "core/gomoku/gomoku_game.h"

#include "core/gomoku/analysis/analyst.h"
#include "core/gomoku/analysis/critic.h"
#include "core/gomoku/gomoku_position.h"
#include "core/gomoku/gomoku_symmetries.h"
#include "core/gomoku/motive.h"
#include "core/gomoku/opening/named_openings.h"
#include "core/gomoku/player/character_habits.h"
#include "core/gomoku/player/greedy_player.h"
#include "core/gomoku/player/level_player.h"
#include "core/gomoku/player/row_share.h"
#include "core/gomoku/puzzle/threat_puzzles.h"

#include <charconv>
#include <numeric>

namespace zhanqi::gomoku {
namespace {

/// By Choice.
constexpr std::array<std::string_view, 3> kChoiceWords{"take:black", "take:white", "add-two"};
constexpr std::string_view kOfferPrefix = "offer:";
constexpr std::string_view kDeclarationPrefix = "declare:";

GameInfo describeGame() {
    std::vector<int> sizes(kLargestSize - kSmallestSize + 1);
    std::iota(sizes.begin(), sizes.end(), kSmallestSize);
    const std::vector<Seating> seatings{{{Black, White}, 2}};
    return {
        .id = "gomoku",
        .seats = {"black", "white"},
        .seatings = seatings,
        .options = {Option::words(kRules, {"freestyle", "standard", "renju"}, Code::UnknownRules),
                    seatsOption(seatings),
                    Option::numbers(kSize, Option::Type::Number, sizes, kRenjuSize, GomokuCode::BadSize),
                    Option::words(kOpening, {kOpeningNames.begin(), kOpeningNames.end()}, GomokuCode::UnknownOpening),
                    Option::numbers(kHandicap, Option::Type::Limit, {0, 1, 2, 3}, 0, GomokuCode::BadHandicap),
                    Option::numbers(kTimeLimit, Option::Type::Clock,
                                    {0, 60, 180, 300, 600, 900, 1800, 3600, 5400, 7200, 10800}, 0),
                    Option::numbers(kIncrement, Option::Type::Clock, {0, 1, 2, 3, 5, 10, 30}, 0)},
        .kinds = {kStone},
        .kindNames = {{kStone, "stone"}},
        .endings = {{GomokuEnding::Row, "five in a row", true},
                    {GomokuEnding::Foul, "foul"},
                    {GomokuEnding::NoRoom, "no move left"},
                    {GomokuEnding::TwoPasses, "two passes"}},
        .motives = {{Motive::MakesFive, "makes five"},
                    {Motive::BlocksFive, "blocks a four"},
                    {Motive::BlocksThree, "blocks a three"},
                    {Motive::MakesFour, "makes a four"},
                    {Motive::MakesThree, "makes a three"},
                    {Motive::WinsByFours, "wins by force"},
                    {Motive::WinsByForce, "wins by force"},
                    {Motive::Balances, "keeps the opening even"},
                    {Motive::TakesBetterColour, "takes the better colour"}},
        .mostPeople = 2,
        .colours = {"black", "white"},
        .styles = {"usual", kGentle},
        .styledLevels = {kLowestLevel, kLowestLevel},
        .goals = {kWinByFours, kWinByThrees, kDefences, kEvenMoves},
        .habits = characterHabits()};
}

class GomokuGame final : public Game {
public:
    const GameInfo& info() const override { return info_; }
    const SetUp& setUp() const override { return gomoku::setUp(); }

    std::optional<Reason> conflict(const Options& options) const override {
        if (options.rules() == "renju" && !options[kSize].empty() && options.number(kSize) != kRenjuSize) {
            return GomokuCode::RenjuIs15;
        }
        if (isTournamentRule(openingRuleOf(options)) && !options.rules().empty() && options.rules() != "renju") {
            return GomokuCode::OpeningNeedsRenju;
        }
        if (options.number(kHandicap) > 0 && openingRuleOf(options) != OpeningRule::Free) {
            return GomokuCode::OpeningNeedsEmptyBoard;
        }
        if (options.number(kIncrement) > 0 && options[kTimeLimit] == "0") {
            return GomokuCode::IncrementNeedsLimit;
        }
        return std::nullopt;
    }

    std::unique_ptr<Position> sketch(const std::string& rules, const std::vector<SeenPiece>& pieces) const override {
        Start start = positionOf({.pieces = pieces, .turn = Black, .detail = AnyValue::of(Detail{.size = kRenjuSize})});
        start.options.set(kRules, rules);
        return begin(start);
    }

    bool hidesPieces(const Start& /*start*/) const override { return false; }

    std::optional<Reason> forfeit(const Snapshot& snapshot, const Move& move) const override {
        const std::vector<Foul>& fouls = detailOf(snapshot).fouls;
        const auto foul = std::ranges::find(fouls, move.to, &Foul::point);
        return foul == fouls.end() ? std::nullopt : std::optional<Reason>(foul->code);
    }

    const Symmetries& symmetries() const override { return gomoku::symmetries(); }

    bool isNumbered(const Move& move) const override {
        return move.type == Move::Type::Play || move.type == Move::Type::Pass;
    }

    std::string pointName(Point point) const override { return nameOf(point); }
    Point parsePoint(std::string_view name) const override { return pointNamed(name); }

    std::string openingOf(const Snapshot& snapshot) const override {
        const std::optional<int> number = namedOpeningOf(snapshot);
        return number ? openingCode(*number) : std::string();
    }

    std::string diagram(const Snapshot& snapshot) const override {
        const Grid grid = gridOf(Rules::Freestyle, snapshot);
        std::string text;
        std::string letters = "  ";
        for (int y = grid.size() - 1; y >= 0; --y) {
            text += (y < 9 ? " " : "") + std::to_string(y + 1);
            for (int x = 0; x < grid.size(); ++x) {
                const bool isFoul = forfeit(snapshot, Move::place(pointAt(x, y))).has_value();
                text += {' ', (isFoul ? "XO*" : "XO.")[grid.at(pointAt(x, y))]};
            }
            text += '\n';
            letters += {' ', static_cast<char>('a' + grid.size() - 1 - y)};
        }
        return text + letters + '\n';
    }

    std::unique_ptr<Player> makePlayer(const ComputerProfile& profile) const override {
        return std::make_unique<LevelPlayer>(profile);
    }
    const PuzzleSolver* puzzleSolver() const override { return &gomoku::puzzleSolver(); }
    std::unique_ptr<Player> makeGreedyPlayer() const override { return std::make_unique<GreedyPlayer>(); }

    Analysis analyse(const Observation& observation, const AnalysisRequest& request,
                     const std::stop_token& stop) const override {
        return analysePosition(observation, request, stop);
    }

    const Critic& critic() const override { return gomoku::critic(); }

    bool acceptsDraw(const Observation& observation) const override {
        const Snapshot& snapshot = observation.snapshot;
        const int size = detailOf(snapshot).size;
        const double share = observation.seat == Black ? blackShare(snapshot) : 1 - blackShare(snapshot);
        return std::ssize(snapshot.pieces) > size * size / 4 && share <= 0.55;
    }

private:
    std::unique_ptr<Position> initialPosition(const Start& start) const override {
        return std::make_unique<GomokuPosition>(start);
    }

    std::optional<Move> parseVariant(const std::string& word) const override {
        const auto* const found = std::ranges::find(kChoiceWords, word);
        if (found != kChoiceWords.end()) {
            return Move::choice(static_cast<int>(found - kChoiceWords.begin()));
        }
        if (word.starts_with("take:")) {
            throw Refusal(Code::UnknownSeat, {word.substr(word.find(':') + 1)});
        }
        if (word.starts_with(kOfferPrefix)) {
            const Point point = pointNamed(word.substr(kOfferPrefix.size()));
            return point == kNoPoint ? std::nullopt : std::optional(offer(point));
        }
        if (word.starts_with(kDeclarationPrefix)) {
            const char* const end = word.data() + word.size();
            std::uint8_t offers = 0;
            const auto [stop, error] = std::from_chars(word.data() + kDeclarationPrefix.size(), end, offers);
            return stop == end && error == std::errc() ? std::optional(declare(offers)) : std::nullopt;
        }
        return std::nullopt;
    }

    std::string variantText(const Move& move) const override {
        if (const std::optional<int> offers = offersDeclared(move.variant)) {
            return std::string(kDeclarationPrefix) + std::to_string(*offers);
        }
        return move.variant == Offer ? std::string(kOfferPrefix) + nameOf(move.to)
                                     : std::string(kChoiceWords[move.variant]);
    }

    GameInfo info_ = describeGame();
};

} // namespace

const Game& game() {
    static const GomokuGame gomoku;
    return gomoku;
}

std::vector<SeenPiece> playingOrder(const Snapshot& snapshot) {
    std::array<std::vector<SeenPiece>, 2> setUp;
    auto played = snapshot.pieces.begin();
    for (; played != snapshot.pieces.end() && played->origin == kNoPoint; ++played) {
        setUp[played->seat].push_back(*played);
    }
    std::vector<SeenPiece> order;
    for (std::size_t round = 0; round < std::max(setUp[Black].size(), setUp[White].size()); ++round) {
        for (const std::vector<SeenPiece>& stones : setUp) {
            if (round < stones.size()) {
                order.push_back(stones[round]);
            }
        }
    }
    order.insert(order.end(), played, snapshot.pieces.end());
    return order;
}

} // namespace zhanqi::gomoku
