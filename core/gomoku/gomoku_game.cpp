#include "core/gomoku/gomoku_game.h"

#include "core/gomoku/gomoku_position.h"
#include "core/gomoku/player/analyst.h"
#include "core/gomoku/player/greedy_player.h"
#include "core/gomoku/player/level_player.h"
#include "core/gomoku/player/row_share.h"

#include "core/gomoku/gomoku_code.h"
#include "core/gomoku/motive.h"
#include <algorithm>
#include <numeric>

namespace zhanqi::gomoku {
namespace {

/// By Choice.
constexpr std::array<std::string_view, 3> kChoiceWords{"take:black", "take:white", "add-two"};

GameInfo describeGame() {
    std::vector<int> sizes(kLargestSize - kSmallestSize + 1);
    std::iota(sizes.begin(), sizes.end(), kSmallestSize);
    const std::vector<Seating> seatings{{{Black, White}, 2}};
    return {.id = "gomoku",
            .seats = {"black", "white"},
            .seatings = seatings,
            .options = {Option::words(kRules, {"freestyle", "standard", "renju"}, Code::UnknownRules),
                        seatsOption(seatings),
                        Option::numbers(kSize, Option::Type::Number, sizes, kRenjuSize, GomokuCode::BadSize),
                        Option::words(kOpening, {"free", "swap2"}, GomokuCode::UnknownOpening),
                        Option::numbers(kTimeLimit, Option::Type::Clock, {0, 60, 180, 300, 600, 900, 1800, 3600}, 0)},
            .kinds = {kStone},
            .endings = {{GomokuEnding::Row, "five in a row", true},
                        {GomokuEnding::Foul, "foul"},
                        {GomokuEnding::NoRoom, "no move left"},
                        {GomokuEnding::TwoPasses, "two passes"}},
            .motives = {{Motive::MakesFive, "makes five"},
                        {Motive::BlocksFive, "blocks a four"},
                        {Motive::BlocksThree, "blocks a three"},
                        {Motive::MakesFour, "makes a four"},
                        {Motive::MakesThree, "makes a three"},
                        {Motive::WinsByForce, "wins by force"}},
            .mostPeople = 2};
}

class GomokuGame final : public Game {
public:
    const GameInfo& info() const override { return info_; }
    const SetUp& setUp() const override { return gomoku::setUp(); }

    std::optional<Reason> conflict(const Options& options) const override {
        if (options.rules() == "renju" && !options[kSize].empty() && options.number(kSize) != kRenjuSize) {
            return GomokuCode::RenjuIs15;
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

    std::string kindName(Kind /*kind*/) const override { return "stone"; }
    std::string pointName(Point point) const override { return nameOf(point); }
    Point parsePoint(std::string_view name) const override { return pointNamed(name); }
    int fileVersionOf(const Move& move) const override { return move == Move::pass() ? 2 : 1; }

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

    std::unique_ptr<Player> makePlayer(int level) const override { return std::make_unique<LevelPlayer>(level); }
    std::unique_ptr<Player> makeGreedyPlayer() const override { return std::make_unique<GreedyPlayer>(); }

    Analysis analyse(const Observation& observation, const AnalysisRequest& request,
                     const std::stop_token& stop) const override {
        return analysePosition(observation, request, stop);
    }

    void explain(const Observation& observation, Appraisal& appraisal) const override {
        explainMove(observation, appraisal);
    }

    /// The stones of a Swap2 opening are not meant to be the strongest.
    bool isReviewed(const Snapshot& snapshot) const override { return !detailOf(snapshot).swapPending; }

    bool acceptsDraw(const Observation& observation) const override {
        const Snapshot& snapshot = observation.snapshot;
        const int size = detailOf(snapshot).size;
        return std::ssize(snapshot.pieces) > size * size / 4 && strengths(snapshot)[observation.seat] <= 0.55;
    }

    /// Each colour's share of the threats on the board.
    std::vector<double> strengths(const Snapshot& snapshot) const override {
        if (snapshot.outcome && !snapshot.outcome->winners.empty()) {
            const double black = snapshot.outcome->winners.front() == Black ? 1 : 0;
            return {black, 1 - black};
        }
        const double black = blackShare(snapshot);
        return {black, 1 - black};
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
        return std::nullopt;
    }

    std::string variantText(const Move& move) const override { return std::string(kChoiceWords[move.variant]); }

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
