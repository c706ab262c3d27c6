#pragma once

#include "core/gomoku/search/move_picker.h"
#include "core/gomoku/search/score.h"
#include "core/gomoku/search/transposition_table.h"
#include "core/search/search_budget.h"

namespace zhanqi::gomoku {

/// What a search evaluates and prunes with.
struct SearchSettings {
    /// Null for the built-in one.
    const Network* network = nullptr;
    Tuning tuning;
    /// The most that is added to or taken from each evaluation, at random by the seed.
    int noise = 0;
    /// Before a position counts as lost, even the points far from every stone are tried. Decided scores are then
    /// proofs, provided that every search that used the table did the same.
    bool proves = false;
};

/// One thread's principal-variation search below the root. Nothing is pruned from a position until one of its moves is
/// known not to lose, and pruning never gives a decided score.
class AlphaBeta {
public:
    /// It plays on the board and leaves it as it was. All references must outlive it.
    AlphaBeta(ThreatBoard& board, Evaluator& evaluator, TranspositionTable& table, SearchBudget& budget,
              const SearchSettings& settings, std::uint64_t seed)
        : board_(board), evaluator_(evaluator), table_(table), budget_(budget), settings_(settings),
          tuning_(settings.tuning), seed_(seed), history_(settings.tuning) {}

    /// The window and the depth left for the position on the board.
    struct Node {
        int alpha;
        int beta;
        int depth;
        int ply;
        bool expectsCut = false;
        /// A move that is left out, to see whether any other comes near it.
        Point excluded = kNoPoint;

        bool isPvNode() const { return beta - alpha > 1; }
    };

    /// The score of a node's move, which must not make a five. `moveIndex` counts the moves tried before it.
    int scoreMove(const Node& node, Point move, int moveIndex, int shortfall, bool threatened);
    /// Whether a move is too unlikely to be tried at that depth.
    bool isLateMovePruned(int depth, int moveIndex, int shortfall) const;

private:
    std::optional<int> scoreUnplayed(Point move, const Node& child);
    int search(Node node);
    int scoreLeaf(const Node& node, std::optional<TableEntry>& known, bool threatened);
    std::optional<int> prune(const Node& node, const TableEntry& known) const;
    int searchMoves(Node node, const TableEntry& known, bool threatened);
    std::optional<int> singularExtension(const Node& node, const TableEntry& known, bool threatened);
    int costOf(Point move, bool threatened) const;
    int reduction(const Node& node, int moveIndex, int shortfall) const;
    int withNoise(int value, std::uint64_t key) const;

    ThreatBoard& board_;
    Evaluator& evaluator_;
    TranspositionTable& table_;
    SearchBudget& budget_;
    const SearchSettings& settings_;
    const Tuning& tuning_;
    std::uint64_t seed_;
    MoveHistory history_;
    /// The network's value at each ply of the line being searched, or kInfinity where it was not asked.
    std::array<int, kDeepestPly + 1> values_{kInfinity};
};

} // namespace zhanqi::gomoku
