#pragma once

#include "core/match/match.h"

namespace zhanqi {

/// One change to a move tree. It names its place by the moves that lead there, so it means the same in any reading of
/// the tree, and its size does not depend on the tree's.
struct TreeEdit {
    /// Each first adds whatever is missing of its line, and AddLine does no more. Nor do those from Merge on, which
    /// take more than a Match: see mergeInto and applyEdit.
    enum class Type {
        AddLine,
        SetComment,
        SetLabel,
        /// `number` is a Markup::Shape, or -1 for none.
        SetMarkup,
        /// `text` is its name, a colon and its value.
        SetProperty,
        Promote,
        Remove,
        /// `text` is the move that takes the place of the line's last. See correctMove.
        Correct,
        /// `number` is a Turning that the game has.
        Turn,
        /// `number` tells which of the merged files it is.
        Merge,
        /// `number` is the seat that the player started in.
        SetName,
        /// `text` is in ISO 8601.
        SetDate,
        /// The game goes on after the foul that ends the line. See GamePlugin::overlookingFoul.
        OverlookFoul,
    };
    Type type = Type::AddLine;
    std::vector<Move> line;
    std::string text;
    Point point = kNoPoint;
    int number = 0;

    /// Requires a legal line, and returns the node at its end. Throws Refusal past a limit.
    MoveTree::Node applyTo(Match& match) const;
    bool isNote() const { return type == Type::SetComment || type == Type::SetLabel || type == Type::SetMarkup; }
    /// Whether the edit just before this one need not be kept.
    bool supersedes(const TreeEdit& before) const;
};

/// Applies one of the game's symmetries to the start, the tree and the review.
void turnMatch(Match& match, int symmetry);

/// Adds the other's moves after those that are there, and its notes to theirs: a comment that is new follows the old
/// one, and a label goes only where there is none. Throws Refusal if the two start differently, and past a limit.
void mergeInto(Match& match, const Match& other);

} // namespace zhanqi
