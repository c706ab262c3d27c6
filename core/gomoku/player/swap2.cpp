#include "core/gomoku/player/swap2.h"

#include "core/game/random.h"

namespace zhanqi::gomoku {
namespace {

constexpr int kFinalists = 6;

/// The first stone goes near an edge, where Black's lead is small enough to be evened out. Others go near a stone.
Point randomStone(const ThreatBoard& board, Random random) {
    if (board.stoneCount() == 0) {
        const int last = board.grid().size() - 1;
        const int along = 2 + random.below(last - 3);
        const int inset = 1 + random.below(3);
        const int across = random.below(2) == 0 ? inset : last - inset;
        return random.below(2) == 0 ? pointAt(along, across) : pointAt(across, along);
    }
    PointList near;
    board.listEmpty(true, near);
    return near[random.below(near.size())];
}

} // namespace

bool endsOpening(const ThreatBoard& board) {
    return board.stoneCount() > 0 && board.turn() == Black;
}

RatedMove openingStone(const Engine& engine, const ThreatBoard& board, const SearchLimits& limits,
                       const std::stop_token& stop) {
    if (!endsOpening(board)) {
        const Point point = randomStone(board, Random(limits.seed, board.key()));
        return {point, 0, {point}};
    }
    ThreatBoard after = board;
    Evaluator evaluator(after, Network::builtIn());
    std::vector<RatedMove> moves;
    for (const Point point : board.grid().points()) {
        if (board.grid().at(point) == Empty) {
            after.play(point);
            moves.push_back({point, -evaluator.value(), {point}});
            after.undo();
        }
    }
    const auto imbalance = [](const RatedMove& move) { return std::abs(move.score); };
    std::ranges::stable_sort(moves, {}, imbalance);
    moves.resize(kFinalists);
    // One share is left over for the work around the searches.
    const SearchLimits share = shareOf(engine.capped(limits), kFinalists + 1);
    for (RatedMove& move : moves) {
        after.play(move.point);
        move.score = -engine.scoreOf(after, share, stop);
        after.undo();
    }
    return std::ranges::min(moves, {}, imbalance);
}

Colour betterColour(const Engine& engine, const ThreatBoard& board, const SearchLimits& limits,
                    const std::stop_token& stop) {
    return engine.scoreOf(board, limits, stop) >= 0 ? White : Black;
}

} // namespace zhanqi::gomoku
