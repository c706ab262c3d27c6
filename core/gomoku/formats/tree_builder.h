#pragma once

#include "core/gomoku/gomoku_position.h"
#include "core/record/records.h"

#include <bitset>

namespace zhanqi::gomoku {

/// Referees a foreign file's moves into a record as they are read, with no copy of the tree between. They must come in
/// pre-order: each hangs from the last move or from one that leads to it. kNone stands for a move that was left out,
/// and all that hangs from it is left out too.
class TreeBuilder {
public:
    using Node = MoveTree::Node;

    /// Keeps the reference. Throws Refusal for an illegal start.
    explicit TreeBuilder(MatchRecord& record);

    /// `colour` is whose move the file says it is, if it does. Throws Refusal past a limit.
    Node play(Node parent, const Move& move, Seat colour = kNoSeat);
    /// For an entry that cannot be played, which the file spells as `text`.
    Node leaveOut(Node parent, const std::string& text, const Reason& reason);
    /// The file's result for the main line, kNoSeat being a draw. It becomes the last entry unless the board has one.
    void giveResult(Node end, Seat winner);

    /// Until now a move that cannot be played is damage. From now on it costs only its branch.
    void endMainLine() { isOnMainLine_ = false; }
    /// Adds the warning about branches that were left out.
    void finish();

private:
    /// The node at one depth of the line that is being read.
    struct Level {
        Node node;
        GomokuPosition position;
        /// Together these let a move be added without a search through its siblings, of which there can be hundreds.
        std::bitset<kCellCount> played;
        Node lastChild = MoveTree::kNone;
    };

    Level& levelOf(Node node);
    /// If the main line ends there in a foul that White has to claim, notes that White did not.
    void overlookFoul(Node node);

    MatchRecord& record_;
    std::vector<Level> levels_;
    bool isOnMainLine_ = true;
    int leftOut_ = 0;
    std::optional<Reason> firstCause_;
};

} // namespace zhanqi::gomoku
