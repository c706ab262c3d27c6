#pragma once

#include "core/gomoku/search/search.h"
#include "core/gomoku/search/vct.h"

namespace zhanqi::gomoku {

/// One thread's iterative deepening over the moves at the root, on its own copy of the board.
class RootSearch {
public:
    RootSearch(const ThreatBoard& board, const SearchPlan& plan, TranspositionTable& table, SearchBudget& budget,
               std::uint64_t seed);

    /// Threads of different numbers skip different depths, so that they help each other. Number 0 skips none.
    SearchResult deepen(int thread);

private:
    struct RootMove {
        Point point;
        int shortfall;
        /// From the last time that it was the best of those left. If it is decided, it holds for good.
        int score;
    };

    void listMoves();
    int staticScore(Point point);
    void tryVcf();
    void tryVct();
    void promote(const ForcedWin& win);
    void searchDepth(int depth);
    void findBest(std::span<RootMove> moves, int depth);
    int scoreMove(const RootMove& move, AlphaBeta::Node node, int moveIndex);
    int tryMoves(std::span<RootMove> moves, AlphaBeta::Node node);
    std::span<RootMove> best() { return std::span(moves_).first(wanted_); }
    bool isAlsoRatedAmongBest();
    bool isAllDecided();
    SearchResult result();

    ThreatBoard board_;
    const SearchPlan& plan_;
    TranspositionTable& table_;
    SearchBudget& budget_;
    Evaluator evaluator_;
    AlphaBeta alphaBeta_;
    VctSearch vct_;
    std::int64_t vctNodes_ = 0;
    bool threatened_;
    std::vector<RootMove> moves_;
    std::optional<RootMove> alsoRated_;
    std::size_t wanted_ = 0;
    int depth_ = 0;
};

} // namespace zhanqi::gomoku
