#pragma once

#include "core/formats/decoding.h"
#include "core/formats/records.h"

/// What the readers of other programs' Gomoku files have in common.
namespace zhanqi {

/// Empty if the text names none of our rules.
std::string rulesMentionedIn(const QString& text);
/// `size` and `rules` are what the file says, if it does. The user's rules come before the file's hint.
MatchRecord emptyGomoku(const ReadOptions& options, int size = 0, const std::string& rules = {});

/// A tree as a file gives it, each node after its parent. Node 0 is the start.
struct ForeignTree {
    struct Node {
        int parent = 0;
        /// kNoPoint for a node that plays no move.
        Point point = kNoPoint;
        /// kNoSeat where the file does not say.
        Seat colour = kNoSeat;
        /// Why it cannot be played, if that is plain from the file alone.
        std::optional<Code> fault;
    };

    std::vector<Node> nodes{Node{}};
    std::vector<std::pair<int, std::string>> comments;
    std::vector<std::pair<int, Label>> labels;

    /// Returns its number. Throws Refusal past the limit.
    int add(const Node& node);
    /// Branches that cannot be played are left out, with a warning. With `mainLineMatters`, a fault there is damage.
    void growInto(MatchRecord& record, bool mainLineMatters);
};

} // namespace zhanqi
