#include "core/gomoku/search/alpha_beta.h"

#include "core/game/random.h"
#include "core/gomoku/search/score.h"
#include "core/gomoku/search/vcf.h"
#include "core/gomoku/threats/tactics.h"

namespace zhanqi::gomoku {
namespace {

constexpr int kDeepestFutility = 8 * kPly;
constexpr int kDeepestRazor = 3 * kPly;

/// About 16 times the logarithm to base 2, in whole numbers so that play is the same everywhere.
int log2Of(unsigned number) {
    const int whole = static_cast<int>(std::bit_width(number)) - 1;
    return 16 * whole + static_cast<int>((number << 4U >> whole) & 15U);
}

/// Whether what is known answers what the node asks.
bool allowsCutoff(const TableEntry& known, const AlphaBeta::Node& node) {
    const bool atLeast = (known.bound & AtLeast) != 0;
    const bool atMost = (known.bound & AtMost) != 0;
    if ((atLeast && isWin(known.score)) || (atMost && isLoss(known.score))) {
        // A proof holds at any depth. Only on the principal line is a quicker win worth looking for.
        return !node.isPrincipal() || known.depth >= node.depth;
    }
    if (node.depth <= 0 && known.bound == Exact) {
        return true;
    }
    return known.depth >= node.depth && (!node.isPrincipal() || node.depth <= 0) &&
           ((atLeast && known.score >= node.beta) || (atMost && known.score <= node.alpha));
}

} // namespace

int AlphaBeta::value() {
    const int error = Random(seed_ ^ board_.key()).below(2 * settings_.noise + 1) - settings_.noise;
    return evaluator_.value() + error;
}

int AlphaBeta::search(Node node) {
    budget_.countNode();
    if (const auto score = immediateScore(board_, node.ply)) {
        return *score;
    }
    if (budget_.isSpent() || node.ply >= kDeepestPly) {
        return 0;
    }
    if (const PointSet& fives = board_.points(other(board_.turn()), Threat::Five); !fives.empty()) {
        board_.play(fives.first());
        const int score = -search({-node.beta, -node.alpha, node.depth, node.ply + 1, !node.expectsCut});
        board_.undo();
        return score;
    }
    // Whatever is decided sooner is evident.
    if (node.alpha >= winAt(node.ply + 3)) {
        return node.alpha;
    }
    if (node.beta <= -winAt(node.ply + 4)) {
        return node.beta;
    }

    std::optional<TableEntry> known = table_.find(board_.key());
    if (known) {
        known->score = seenFrom(known->score, -node.ply);
        if (allowsCutoff(*known, node)) {
            return known->score;
        }
    }
    const bool threatened = isThreatened(board_);
    if (!known || node.depth <= 0 || (known->depth == 0 && known->bound == AtLeast)) {
        const int score = scoreLeaf(node, known, threatened);
        if (node.depth <= 0 || (isDecided(score) && !node.isPrincipal())) {
            return score;
        }
    }
    if (const auto score = prune(node, *known)) {
        return *score;
    }
    return searchMoves(node, *known, threatened);
}

/// The network's value, unless fours decide. It leaves its entry in `known`, if there was none.
int AlphaBeta::scoreLeaf(const Node& node, std::optional<TableEntry>& known, bool threatened) {
    TableEntry entry{.value = known ? known->value : value(), .bound = Exact};
    entry.score = entry.value;
    PointList defences;
    if (threatened) {
        listDefences(board_, defences);
    }
    if (threatened && defences.empty()) {
        entry.score = -winAt(4);
    } else if (node.depth <= 0 && entry.value >= node.beta && !isDecided(node.beta)) {
        entry.bound = AtLeast;
    } else if (const ForcedWin win = findVcf(board_, budget_, tuning_.foursNodes)) {
        entry = {win.first, winAt(win.length), entry.value, 0, AtLeast};
    }
    if (!known || known->depth == 0 || isDecided(entry.score)) {
        table_.store(board_.key(), entry);
    }
    entry.score = seenFrom(entry.score, -node.ply);
    if (!known || isDecided(entry.score)) {
        known = entry;
    }
    return entry.score;
}

/// Gives a score to a position that is too good or too bad for the depth that is left to change the outcome.
std::optional<int> AlphaBeta::prune(const Node& node, const TableEntry& known) const {
    if (node.isPrincipal() || isDecided(node.beta) || isDecided(node.alpha)) {
        return std::nullopt;
    }
    const bool improved =
        !isDecided(known.score) && (known.bound & (known.score > known.value ? AtLeast : AtMost)) != 0;
    const int guess = improved ? known.score : known.value;
    if (node.depth <= kDeepestFutility && guess - tuning_.futilityMargin * node.depth / kPly >= node.beta) {
        return (guess + node.beta) / 2;
    }
    if (node.depth <= kDeepestRazor && guess + tuning_.razorMargin * (node.depth + kPly) / kPly <= node.alpha) {
        return guess;
    }
    return std::nullopt;
}

bool AlphaBeta::isLateMovePruned(int depth, int rank, int shortfall) const {
    return rank >= tuning_.baseWidth + tuning_.widthGrowth * depth / (4 * kPly) ||
           shortfall > tuning_.baseShortfall + tuning_.shortfallGrowth * depth / kPly;
}

int AlphaBeta::reduction(const Node& node, int rank, int shortfall) const {
    const int lateness = log2Of(node.depth / kPly + 1) * log2Of(rank + 1);
    const int amount = tuning_.lateReduction * lateness / 512 + tuning_.shortfallReduction * shortfall / kLogitUnit;
    if (node.isPrincipal()) {
        return amount - tuning_.principalRelief;
    }
    return amount + (node.expectsCut ? tuning_.cutReduction : 0);
}

int AlphaBeta::scoreMove(const Node& node, Point move, int rank, int shortfall, bool threatened) {
    const bool defends = threatened && board_.threat(move, board_.turn()) < Threat::Four;
    const int depth = node.depth - (defends ? tuning_.defenceCost : kPly);
    const int ply = node.ply + 1;
    table_.prefetch(board_.keyAfter(move));
    board_.play(move);
    int score = kInfinity;
    if (const int less = rank > 0 && depth > 0 ? reduction(node, rank, shortfall) : 0; less > 0) {
        score = -search({-node.alpha - 1, -node.alpha, depth - less, ply, true});
    }
    if (score > node.alpha && (rank > 0 || !node.isPrincipal())) {
        score = -search({-node.alpha - 1, -node.alpha, depth, ply, !node.expectsCut});
    }
    if (score > node.alpha && node.isPrincipal()) {
        score = -search({-node.beta, -node.alpha, depth, ply, false});
    }
    board_.undo();
    return score;
}

int AlphaBeta::searchMoves(Node node, const TableEntry& known, bool threatened) {
    if (known.move == kNoPoint && node.depth >= 4 * kPly) {
        node.depth -= tuning_.unknownReduction;
    }
    MovePicker picker(board_, evaluator_, history_, known.move, threatened, node.ply);
    // With no move to try, a threatened side loses to the open four, and any other has no legal move.
    TableEntry best{.score = -winAt(node.ply + 4), .value = known.value, .depth = node.depth, .bound = AtMost};
    PointList failed;
    for (Point move = 0;
         (move = picker.next(failed.empty() || (settings_.proves && isLoss(best.score)))) != kNoPoint;) {
        if (!isLoss(best.score) && isLateMovePruned(node.depth, failed.size(), picker.shortfall())) {
            break;
        }
        const int score = scoreMove(node, move, failed.size(), picker.shortfall(), threatened);
        if (budget_.isSpent()) {
            return 0;
        }
        if (score > node.alpha || (score > best.score && isLoss(best.score))) {
            best.move = move;
        }
        best.score = std::max(best.score, score);
        if (score >= node.beta) {
            best.bound = AtLeast;
            history_.reward(move, failed, board_.turn(), node.ply, node.depth);
            break;
        }
        if (score > node.alpha) {
            best.bound = Exact;
            node.alpha = score;
        }
        failed.add(move);
    }
    if (!threatened && failed.empty() && best.bound == AtMost) {
        return 0;
    }
    const int score = best.score;
    best.score = seenFrom(score, node.ply);
    table_.store(board_.key(), best);
    return score;
}

} // namespace zhanqi::gomoku
