#include "app/train/gomoku/openings.h"

#include "core/gomoku/search/search.h"
#include "core/gomoku/search/vcf.h"

namespace zhanqi::gomoku::train {
namespace {

constexpr int kFewestStones = 2;
constexpr int kMostStones = 9;
constexpr std::int64_t kJudgingNodes = 300;

void scatter(ThreatBoard& board, Random& random) {
    const int stones = kFewestStones + random.below(kMostStones - kFewestStones + 1);
    const int spread = 2 + random.below(3);
    const int inner = board.grid().size() - 2;
    const int column = 1 + random.below(inner);
    const Point centre = pointAt(column, 1 + random.below(inner));
    const auto offset = [&] { return random.below(2 * spread + 1) - spread; };
    while (board.moveCount() < stones && !immediateScore(board, 0)) {
        const int across = offset();
        const Point point = centre + across + offset() * kStride;
        if (board.grid().at(point) == Empty && !board.isFoul(point, board.turn())) {
            board.play(point);
        }
    }
}

} // namespace

ThreatBoard randomOpening(const Grid& empty, const Network& network, int imbalance, Random& random) {
    const SearchLimits limits{.nodes = kJudgingNodes};
    TranspositionTable table(tableBytes(limits, kUsualTableBytes));
    ThreatBoard board(empty, Black);
    Evaluator evaluator(board, network);
    // The demand eases, since a poor network may find nothing even.
    for (;; ++imbalance) {
        scatter(board, random);
        if (!immediateScore(board, 0) && std::abs(evaluator.value()) <= 2 * imbalance &&
            std::abs(search(board, {.settings = {&network}}, limits, table, {}).moves.front().score) <= imbalance) {
            return board;
        }
        while (board.moveCount() > 0) {
            board.undo();
        }
    }
}

} // namespace zhanqi::gomoku::train
