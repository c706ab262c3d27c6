#include "core/puzzle/repertoire.h"

#include "core/match/symmetries.h"
#include "core/match/tree_edit.h"

#include <set>

namespace zhanqi {
namespace {

/// The nodes of the player's own moves on the way to `end` that are below `from`.
std::vector<MoveTree::Node> ownMoves(const Match& match, MoveTree::Node from, MoveTree::Node end, Seat player) {
    std::vector<MoveTree::Node> own;
    const std::unique_ptr<Position> position = match.game->begin(match.start);
    for (const MoveTree::Node node : match.tree.path(end)) {
        const Move move = match.tree.move(node);
        if (position->actor() == player && match.tree.depth(node) > match.tree.depth(from)) {
            if (move.givesUp() || move == Move::pass()) {
                break;
            }
            own.push_back(node);
        }
        position->play(move);
    }
    return own;
}

} // namespace

std::vector<Puzzle> repertoireLines(const Match& match, MoveTree::Node from, Seat player) {
    const MoveTree& tree = match.tree;
    std::vector<MoveTree::Node> ends;
    for (MoveTree::Node node = tree.firstChild(from); node != MoveTree::kNone && tree.depth(node) > tree.depth(from);
         node = tree.nextInPreorder(node)) {
        if (tree.firstChild(node) == MoveTree::kNone) {
            ends.push_back(node);
        }
        if (ends.size() > ProblemSet::kMostProblems) {
            throw Refusal(Code::TooManyProblems, {std::to_string(ProblemSet::kMostProblems)});
        }
    }
    std::vector<std::vector<MoveTree::Node>> lines;
    // A line that ends at one of these is part of another.
    std::set<MoveTree::Node> covered;
    for (const MoveTree::Node end : ends) {
        if (std::vector<MoveTree::Node> own = ownMoves(match, from, end, player); !own.empty()) {
            covered.insert(own.begin(), own.end() - 1);
            lines.push_back(std::move(own));
        }
    }
    std::vector<Puzzle> puzzles;
    for (const std::vector<MoveTree::Node>& own : lines) {
        if (!covered.insert(own.back()).second) {
            continue;
        }
        const auto sideline = std::find_if(own.rbegin() + 1, own.rend(), [&](MoveTree::Node node) {
            return tree.firstChild(tree.parent(node)) != node;
        });
        const std::vector<Move> moves = tree.movesTo(own.back());
        const std::size_t lead = tree.depth(*sideline.base()) - 1;
        puzzles.push_back(
            problemAt(match, std::span(moves).first(lead), std::span(moves).subspan(lead), MoveTree::kMaxDepth));
        puzzles.back().theme = kDrillTheme;
    }
    if (puzzles.empty()) {
        throw Refusal(Code::NothingToDrill);
    }
    return puzzles;
}

Puzzle randomlyTurned(Puzzle line, Random& random) {
    const Symmetries& symmetries = line.match.game->symmetries();
    const int symmetry = random.below(symmetries.count());
    for (Move& move : line.solution) {
        move = symmetries.moveImage(line.match.start, symmetry, move);
    }
    turnMatch(line.match, symmetry);
    return line;
}

} // namespace zhanqi
