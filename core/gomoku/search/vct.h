#pragma once

#include "core/gomoku/network/evaluator.h"
#include "core/gomoku/search/transposition_table.h"
#include "core/gomoku/search/vcf.h"

namespace zhanqi::gomoku {

/// Victory by continuous threats (VCT): the attacker plays only fours and open threes, and every defence is answered.
/// What it proves goes into the table, where the main search finds it.
class VctSearch {
public:
    /// For the side to move. It plays on the board and leaves it as it was. All references must outlive it.
    VctSearch(ThreatBoard& board, Evaluator& evaluator, TranspositionTable& table, SearchBudget& budget)
        : board_(board), evaluator_(evaluator), table_(table), budget_(budget) {}

    /// Goes on for about `nodes` more, looking ever further. Requires no immediate score and no five to block.
    ForcedWin resume(std::int64_t nodes);
    /// Goes on until the budget is spent, with only these first moves. None of them may make a five or foul.
    ForcedWin findAmong(const std::vector<Point>& moves);

private:
    /// Each returns the moves to the attacker's five, or 0. A threat uses up more depth the less likely it is.
    ForcedWin attack(int depth);
    ForcedWin tryThreats(int depth);
    int defend(int depth);
    int lengthAfter(Point move, int depth);
    bool isPaused() const { return budget_.isSpent() || budget_.nodes() >= lastNode_; }
    std::uint64_t failureKey() const;

    ThreatBoard& board_;
    Evaluator& evaluator_;
    TranspositionTable& table_;
    SearchBudget& budget_;
    const Colour attacker_ = board_.turn();
    std::int64_t lastNode_ = 0;
    int depth_ = 0;
};

} // namespace zhanqi::gomoku
