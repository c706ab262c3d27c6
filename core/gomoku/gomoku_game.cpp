#include "core/gomoku/gomoku_game.h"

#include "core/gomoku/gomoku_position.h"
#include "core/gomoku/player/analyst.h"
#include "core/gomoku/player/greedy_player.h"
#include "core/gomoku/player/level_player.h"
#include "core/gomoku/player/prospects.h"

#include <algorithm>

namespace zhanqi::gomoku {
namespace {

class GomokuGame final : public Game {
public:
    const GameInfo& info() const override { return info_; }
    const FormationRules* formationRules() const override { return nullptr; }

    std::unique_ptr<Position> begin(const Start& start) const override {
        requireKnownRules(start);
        if (std::ranges::count(info_.openings, start.opening) == 0) {
            throw Refusal(Code::UnknownOpening, {start.opening});
        }
        return std::make_unique<GomokuPosition>(start);
    }

    std::unique_ptr<Position> sketch(const std::string& rules, const std::vector<SeenPiece>& pieces) const override {
        return begin(positionOf({.rules = rules, .size = kRenjuSize, .opening = "free"},
                                {.pieces = pieces, .seats = {{}, {}}, .turn = Black}));
    }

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
                const bool isFoul = std::ranges::count(snapshot.fouls, pointAt(x, y), &Foul::point) > 0;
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

    bool acceptsDraw(const Observation& observation) const override {
        const Snapshot& snapshot = observation.snapshot;
        return std::ssize(snapshot.pieces) > snapshot.size * snapshot.size / 4 &&
               strengths(snapshot)[observation.seat] <= 0.55;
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

    int playRandomly(const Start& start, Random& random) const override {
        GomokuPosition position(start);
        int moves = 0;
        for (; position.turn() != kNoSeat; ++moves) {
            position.play(random.pick(position.legalMoves()));
        }
        return moves;
    }

private:
    GameInfo info_{.id = "gomoku",
                   .seats = {"black", "white"},
                   .rules = {"freestyle", "standard", "renju"},
                   .seatings = {{Black, White}},
                   .passWord = "pass",
                   .sizes = {15, 9, 10, 11, 12, 13, 14, 16, 17, 18, 19, 20, 21, 22},
                   .openings = {"free", "swap2"},
                   .freeSeating = true,
                   .timed = true,
                   .takesEngines = true};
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
