#include "core/gomoku/search/alpha_beta.h"

#include "core/game/random.h"
#include "core/gomoku/search/vcf.h"
#include "core/gomoku/threats/tactics.h"

namespace zhanqi::gomoku {
namespace {

constexpr int kDeepestFutility = 8 * kPly;
constexpr int kDeepestRazor = 3 * kPly;
constexpr int kShallowestSingular = 5 * kPly;

/// About 16 times the logarithm to base 2, in whole numbers so that play is the same everywhere.
int log2Of(unsigned number) {
    const int whole = static_cast<int>(std::bit_width(number)) - 1;
    return 16 * whole + static_cast<int>((number << 4U >> whole) & 15U);
}

/// Whether a table entry can stand for the node's search.
bool allowsCutoff(const TableEntry& known, const AlphaBeta::Node& node) {
    const bool isLowerBound = (known.bound & LowerBound) != 0;
    const bool isUpperBound = (known.bound & UpperBound) != 0;
    if ((isLowerBound && isWin(known.score)) || (isUpperBound && isLoss(known.score))) {
        // A proof holds at any depth. Only on the principal line is a quicker win worth looking for.
        return !node.isPvNode() || known.depth >= node.depth;
    }
    if (node.depth <= 0 && known.bound == Exact) {
        return true;
    }
    const bool isDeepEnough = known.depth >= node.depth;
    const bool needsNoLine = !node.isPvNode() || node.depth <= 0;
    const bool failsHigh = isLowerBound && known.score >= node.beta;
    const bool failsLow = isUpperBound && known.score <= node.alpha;
    return isDeepEnough && needsNoLine && (failsHigh || failsLow);
}

} // namespace

int AlphaBeta::withNoise(int value, std::uint64_t key) const {
    return value + Random(seed_ ^ key).below(2 * settings_.noise + 1) - settings_.noise;
}

/// Most moves are refuted by the table or by the network's value alone, and neither needs the board's threats to be
/// brought up to date. Requires a move after which neither side has a five, an open four or two threes to deal with.
std::optional<int> AlphaBeta::scoreUnplayed(Point move, const Node& child) {
    if (child.isPvNode() || isDecided(child.beta) || isDecided(child.alpha)) {
        return std::nullopt;
    }
    const std::uint64_t key = board_.keyAfter(move);
    std::optional<TableEntry> known = table_.find(key);
    if (known) {
        known->score = seenFrom(known->score, -child.ply);
        if (allowsCutoff(*known, child)) {
            return known->score;
        }
    } else {
        const int value = withNoise(evaluator_.valueAfter(move), key);
        known = {.score = value, .value = value, .bound = LowerBound};
        table_.store(key, *known);
    }
    const std::optional<int> score = child.depth <= 0 ? known->value : prune(child, *known);
    // A score that fails low may have missed a win by fours.
    return score && *score >= child.beta ? score : std::nullopt;
}

int AlphaBeta::search(Node node) {
    // Step 1. Stop at a position that needs no search, or at a limit. Callers ignore the score of a spent search.
    budget_.countNode();
    if (const auto score = immediateScore(board_, node.ply)) {
        return *score;
    }
    if (budget_.isSpent() || node.ply >= kDeepestPly) {
        return 0;
    }
    values_[node.ply] = kInfinity;

    // Step 2. Block a four. It is the only move, so it costs no depth.
    if (const PointSet& fives = board_.points(other(board_.turn()), Threat::Five); !fives.empty()) {
        board_.play(fives.first());
        const int score = -search({-node.beta, -node.alpha, node.depth, node.ply + 1, !node.expectsCut});
        board_.undo();
        return score;
    }

    // Step 3. Mate-distance pruning. Steps 1 and 2 catch every quicker result, so none here can beat such a bound.
    if (node.alpha >= winAt(node.ply + 3)) {
        return node.alpha;
    }
    if (node.beta <= -winAt(node.ply + 4)) {
        return node.beta;
    }

    // Step 4. Probe the transposition table, whose wins count from the position and not from the root.
    std::optional<TableEntry> known = table_.find(board_.key());
    if (known) {
        known->score = seenFrom(known->score, -node.ply);
        if (allowsCutoff(*known, node)) {
            return known->score;
        }
    }

    // Step 5. Evaluate a leaf or a new position. A leaf's lower bound may have skipped its VCF, so that is redone.
    const bool threatened = isThreatened(board_);
    const bool isLeafBound = known && known->depth == 0 && known->bound == LowerBound;
    if (!known || node.depth <= 0 || isLeafBound) {
        const int score = scoreLeaf(node, known, threatened);
        if (node.depth <= 0 || (isDecided(score) && !node.isPvNode())) {
            return score;
        }
    }

    // Step 6. Prune on the evaluation alone.
    if (const auto score = prune(node, *known)) {
        return *score;
    }

    // Step 7. Search the moves.
    values_[node.ply] = known->value;
    return searchMoves(node, *known, threatened);
}

/// The network's value, unless threats decide. VCF plays the part of a quiescence search.
/// It leaves its entry in `known`, if there was none.
int AlphaBeta::scoreLeaf(const Node& node, std::optional<TableEntry>& known, bool threatened) {
    TableEntry entry{.value = known ? known->value : withNoise(evaluator_.value(), board_.key()), .bound = Exact};
    entry.score = entry.value;
    PointList defences;
    if (threatened) {
        listDefences(board_, defences);
    }
    if (threatened && defences.empty()) {
        // Nothing stops the open four.
        entry.score = -winAt(4);
    } else if (node.depth <= 0 && entry.value >= node.beta && !isDecided(node.beta)) {
        // Stand pat: a VCF could only raise a score that already fails high.
        entry.bound = LowerBound;
    } else if (const ForcedWin win = findVcf(board_, budget_, tuning_.foursNodes)) {
        entry = {win.first, winAt(win.length), entry.value, 0, LowerBound};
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
    if (node.isPvNode() || isDecided(node.beta) || isDecided(node.alpha)) {
        return std::nullopt;
    }
    // A stored score is a better guess than the network's value, if it is a bound on that side of the value.
    const Bound telling = known.score > known.value ? LowerBound : UpperBound;
    const bool scoreIsBetter = !isDecided(known.score) && (known.bound & telling) != 0;
    const int guess = scoreIsBetter ? known.score : known.value;

    // Reverse futility pruning.
    const bool improves = node.ply >= 2 && known.value > values_[node.ply - 2];
    const int futilityMargin =
        std::max(0, tuning_.futilityMargin * node.depth / kPly - (improves ? tuning_.improvingMargin : 0));
    if (node.depth <= kDeepestFutility && guess - futilityMargin >= node.beta) {
        return (guess + node.beta) / 2;
    }
    // Razoring.
    const int razorMargin = tuning_.razorMargin * (node.depth + kPly) / kPly;
    if (node.depth <= kDeepestRazor && guess + razorMargin <= node.alpha) {
        return guess;
    }
    return std::nullopt;
}

bool AlphaBeta::isLateMovePruned(int depth, int moveIndex, int shortfall) const {
    const int width = tuning_.baseWidth + tuning_.widthGrowth * depth / (4 * kPly);
    const int greatestShortfall = tuning_.baseShortfall + tuning_.shortfallGrowth * depth / kPly;
    return moveIndex >= width || shortfall > greatestShortfall;
}

int AlphaBeta::reduction(const Node& node, int moveIndex, int shortfall) const {
    const int lateness = log2Of(node.depth / kPly + 1) * log2Of(moveIndex + 1);
    const int deficit = std::clamp(node.alpha - values_[node.ply], 0, 2 * kValueUnit);
    const int amount = tuning_.lateReduction * lateness / 512 + tuning_.shortfallReduction * shortfall / kLogitUnit +
                       tuning_.deficitReduction * deficit / kValueUnit;
    if (node.isPvNode()) {
        return amount - tuning_.principalRelief;
    }
    return amount + (node.expectsCut ? tuning_.cutReduction : 0);
}

int AlphaBeta::costOf(Point move, bool threatened) const {
    const Threat made = board_.threat(move, board_.turn());
    if (made >= Threat::Four) {
        return tuning_.fourCost;
    }
    if (threatened) {
        return tuning_.defenceCost;
    }
    return made >= Threat::OpenThree ? tuning_.threeCost : kPly;
}

/// The depth to add for the table's move: some if a shallow search finds that no other comes near it. Nothing if
/// another fails high as well, so that the node can be cut off unsearched (multi-cut).
std::optional<int> AlphaBeta::singularExtension(const Node& node, const TableEntry& known, bool threatened) {
    const bool isTrusted = (known.bound & LowerBound) != 0 && known.depth >= node.depth - 3 * kPly;
    if (node.excluded != kNoPoint || node.depth < kShallowestSingular || known.move == kNoPoint || !isTrusted ||
        isDecided(known.score) || tuning_.singularExtension == 0) {
        return 0;
    }
    const int bar = known.score - tuning_.singularMargin;
    const Node others{bar - 1, bar, node.depth / 2, node.ply, node.expectsCut, known.move};
    if (searchMoves(others, {.value = known.value}, threatened) < bar) {
        // A move always costs some depth, or a line of singular moves would never end.
        return std::min(tuning_.singularExtension, std::max(0, costOf(known.move, threatened) - 1));
    }
    return bar >= node.beta && !node.isPvNode() && !isDecided(node.beta) ? std::nullopt : std::optional(0);
}

int AlphaBeta::scoreMove(const Node& node, Point move, int moveIndex, int shortfall, bool threatened) {
    const bool defends = threatened && board_.threat(move, board_.turn()) < Threat::Four;
    const int depth = node.depth - costOf(move, threatened);
    const int ply = node.ply + 1;
    table_.prefetch(board_.keyAfter(move));
    const Threat made = board_.threat(move, board_.turn());
    const bool stopsAll = defends || !board_.has(other(board_.turn()), Threat::Unstoppable);
    const bool isQuiet = made <= Threat::OpenThree && stopsAll && board_.emptyCount() > kAmpleRoom + 1;
    bool isPlayed = false;
    const auto scoreOf = [&](const Node& child) {
        if (const auto known = isQuiet && !isPlayed ? scoreUnplayed(move, child) : std::nullopt) {
            budget_.countNode();
            return -*known;
        }
        if (!std::exchange(isPlayed, true)) {
            board_.play(move);
        }
        return -search(child);
    };
    // Each search runs only if the cheaper one before it beat alpha, or was left out.
    int score = kInfinity;
    // Step 1. Late move reduction: a null window at less depth.
    if (const int less = moveIndex > 0 && depth > 0 ? reduction(node, moveIndex, shortfall) : 0; less > 0) {
        score = scoreOf({-node.alpha - 1, -node.alpha, depth - less, ply, true});
    }
    // Step 2. A null window at full depth. A PV node's first move is expected to beat alpha, and goes without.
    if (score > node.alpha && (moveIndex > 0 || !node.isPvNode())) {
        score = scoreOf({-node.alpha - 1, -node.alpha, depth, ply, !node.expectsCut});
    }
    // Step 3. The full window, for an exact score.
    if (score > node.alpha && node.isPvNode()) {
        score = scoreOf({-node.beta, -node.alpha, depth, ply, false});
    }
    if (isPlayed) {
        board_.undo();
    }
    return score;
}

int AlphaBeta::searchMoves(Node node, const TableEntry& known, bool threatened) {
    // Step 1. Internal iterative reduction: with no table move the order is poor, so find one cheaply.
    if (known.move == kNoPoint && node.depth >= 4 * kPly && node.excluded == kNoPoint) {
        node.depth -= tuning_.unknownReduction;
    }
    const std::optional<int> extension = singularExtension(node, known, threatened);
    if (!extension) {
        return node.beta;
    }
    MovePicker picker(board_, evaluator_, history_, known.move, threatened, node.ply);
    // With no move to try, a threatened side loses to the open four, and any other has no legal move.
    TableEntry best{.score = -winAt(node.ply + 4), .value = known.value, .depth = node.depth, .bound = UpperBound};
    PointList failed;
    while (true) {
        // Step 2. Pick a move. One far from every stone is tried only if there is no other, or to prove a loss.
        const bool evenFar = failed.empty() || (settings_.proves && isLoss(best.score));
        const Point move = picker.next(evenFar);
        if (move == kNoPoint) {
            break;
        }
        if (move == node.excluded) {
            continue;
        }
        // Step 3. Late move pruning, once some move is known not to lose. So it never makes a false proof.
        if (!isLoss(best.score) && isLateMovePruned(node.depth, failed.size(), picker.shortfall())) {
            break;
        }
        // Step 4. Search it. In a lost position, keep the move that loses slowest.
        Node extended = node;
        extended.depth += move == known.move ? *extension : 0;
        const int score = scoreMove(extended, move, failed.size(), picker.shortfall(), threatened);
        if (budget_.isSpent()) {
            return 0;
        }
        if (score > node.alpha || (score > best.score && isLoss(best.score))) {
            best.move = move;
        }
        best.score = std::max(best.score, score);
        // Step 5. Cut off, and teach the move ordering; or else raise alpha.
        if (score >= node.beta) {
            best.bound = LowerBound;
            history_.reward(move, failed, board_, node.ply, node.depth);
            break;
        }
        if (score > node.alpha) {
            best.bound = Exact;
            node.alpha = score;
        }
        failed.add(move);
    }
    // Step 6. With no legal move it is a draw. Store any other result that stands for the whole position.
    if (node.excluded != kNoPoint) {
        return best.score;
    }
    if (!threatened && failed.empty() && best.bound == UpperBound) {
        return 0;
    }
    const int score = best.score;
    best.score = seenFrom(score, node.ply);
    table_.store(board_.key(), best);
    return score;
}

} // namespace zhanqi::gomoku
