#include "core/gomoku/search/root_search.h"

#include "core/gomoku/search/principal_variation.h"
#include "core/gomoku/threats/tactics.h"

namespace zhanqi::gomoku {
namespace {

/// The root tries as many moves as any other position would at this much more depth.
constexpr int kRootBreadth = 4 * kPly;
constexpr int kRootVcfNodes = 100;

} // namespace

RootSearch::RootSearch(const ThreatBoard& board, const SearchPlan& plan, TranspositionTable& table,
                       SearchBudget& budget, std::uint64_t seed)
    : board_(board), plan_(plan), table_(table), budget_(budget),
      evaluator_(board_, plan.settings.network != nullptr ? *plan.settings.network : Network::builtIn()),
      alphaBeta_(board_, evaluator_, table, budget, plan.settings, seed), vct_(board_, evaluator_, table, budget),
      threatened_(isThreatened(board)) {
    listMoves();
    wanted_ = std::min<std::size_t>(std::max(plan.moves, 1), moves_.size());
    for (RootMove& move : best()) {
        move.score = staticScore(move.point);
    }
    if (plan.alsoRated != kNoPoint) {
        alsoRated_ = {plan.alsoRated, 0, staticScore(plan.alsoRated)};
    }
}

void RootSearch::listMoves() {
    std::vector<Point> points = candidateMoves(board_);
    const int size = board_.grid().size();
    const bool isFirstStone = board_.stoneCount() == 0;
    if (const Point centre = pointAt(size / 2, size / 2);
        isFirstStone && plan_.onlyChooses && std::ranges::count(plan_.leftOut, centre) == 0) {
        points = {centre};
    }
    const auto isLeftOut = [&](Point point) { return std::ranges::count(plan_.leftOut, point) > 0; };
    if (std::ranges::all_of(points, isLeftOut)) {
        points = legalPoints(board_);
    }
    std::erase_if(points, isLeftOut);
    auto ranking = evaluator_.ranked(points);
    if (isFirstStone) {
        // With no stone to go by, the network cannot tell the middle points apart.
        for (auto& [logit, point] : ranking) {
            logit = -kLogitUnit * (std::abs(xOf(point) - size / 2) + std::abs(yOf(point) - size / 2));
        }
        std::ranges::sort(ranking, std::greater());
    }
    const int value = evaluator_.value();
    for (const auto& [logit, point] : ranking) {
        const bool makesFive = board_.threat(point, board_.turn()) == Threat::Five;
        moves_.push_back({point, ranking.front().first - logit, makesFive ? winAt(1) : value});
    }
    const auto known = table_.find(board_.key());
    if (const auto move = std::ranges::find(moves_, known ? known->move : kNoPoint, &RootMove::point);
        move != moves_.end()) {
        std::rotate(moves_.begin(), move, move + 1);
    }
}

/// A move's score until it is searched.
int RootSearch::staticScore(Point point) {
    if (board_.threat(point, board_.turn()) == Threat::Five) {
        return winAt(1);
    }
    board_.play(point);
    const auto immediate = immediateScore(board_, 1);
    const int score = immediate ? -*immediate : -evaluator_.value();
    board_.undo();
    return score;
}

/// An avoided move's score is lowered by no more than the noise could have, and a proven one not at all.
int RootSearch::scoreMove(const RootMove& move, AlphaBeta::Node node, int moveIndex) {
    const int handicap = std::ranges::count(plan_.avoided, move.point) > 0 ? 2 * plan_.settings.noise : 0;
    const auto shifted = [](int score, int by) { return isDecided(score) ? score : score + by; };
    node.alpha = shifted(node.alpha, handicap);
    node.beta = shifted(node.beta, handicap);
    return shifted(alphaBeta_.scoreMove(node, move.point, moveIndex, move.shortfall, threatened_), -handicap);
}

/// Brings the best move to the front, and returns its score.
int RootSearch::tryMoves(std::span<RootMove> moves, AlphaBeta::Node node) {
    int best = -kInfinity;
    int moveIndex = 0;
    for (auto move = moves.begin(); move != moves.end() && best < node.beta; ++move) {
        // Once there is a win, any threat may give a quicker one.
        const bool mayWinSooner = isWin(best) && board_.threat(move->point, board_.turn()) >= Threat::OpenThree;
        if (!isLoss(best) && !mayWinSooner &&
            alphaBeta_.isLateMovePruned(node.depth + kRootBreadth, moveIndex, move->shortfall)) {
            continue;
        }
        const bool settled = isLoss(move->score) || move->score >= winAt(3);
        int score = settled ? move->score : scoreMove(*move, node, moveIndex++);
        if (budget_.isSpent()) {
            break;
        }
        score = isWin(move->score) ? std::max(score, move->score) : score;
        best = std::max(best, score);
        if (score > node.alpha || isLoss(score)) {
            move->score = score;
        }
        if (score > node.alpha) {
            node.alpha = score;
            std::rotate(moves.begin(), move, move + 1);
        }
    }
    return best;
}

/// Aspiration windows: searches in a narrow window around the last score, and triples whichever side fails.
void RootSearch::findBest(std::span<RootMove> moves, int depth) {
    int guess = moves.front().score;
    int below = depth < 4 ? kInfinity : plan_.settings.tuning.aspirationWindow + std::abs(guess) / 16;
    int above = below;
    while (!budget_.isSpent()) {
        // Neither end of a window is a decided score, so that a decided result is never a mere bound.
        const bool isOpenBelow = isDecided(guess) || guess - below < -kGreatestValue;
        const bool isOpenAbove = isDecided(guess) || guess + above > kGreatestValue;
        const int alpha = isOpenBelow ? -kInfinity : guess - below;
        const int beta = isOpenAbove ? kInfinity : guess + above;
        const int score = tryMoves(moves, {alpha, beta, depth * kPly, 0});
        if (score > alpha && score < beta) {
            break;
        }
        int& missed = score <= alpha ? below : above;
        missed *= 3;
        guess = score;
    }
    // If time ran out just as the favourite was found to lose, any move that may not is better.
    if (isLoss(moves.front().score)) {
        const auto notLost = std::ranges::find_if(moves, [](const RootMove& move) { return !isLoss(move.score); });
        if (notLost != moves.end()) {
            std::rotate(moves.begin(), notLost, notLost + 1);
        }
    }
}

bool RootSearch::isAlsoRatedAmongBest() {
    return std::ranges::count(best(), plan_.alsoRated, &RootMove::point) > 0;
}

/// Gives the VCT search its share of the nodes, and puts a move that it proves first.
void RootSearch::tryVct() {
    const std::int64_t before = budget_.nodes();
    const std::int64_t due = before * plan_.settings.tuning.threesShare / 100 - vctNodes_;
    if (due <= 0 || isDecided(moves_.front().score) || immediateScore(board_, 0) ||
        board_.has(other(board_.turn()), Threat::Five)) {
        return;
    }
    const ForcedWin win = vct_.resume(due);
    vctNodes_ += budget_.nodes() - before;
    promote(win);
}

void RootSearch::promote(const ForcedWin& win) {
    const auto move = std::ranges::find(moves_, win.first, &RootMove::point);
    if (move != moves_.end() && winAt(win.length) > moves_.front().score) {
        move->score = winAt(win.length);
        std::rotate(moves_.begin(), move, move + 1);
    }
}

/// The network never learns the moves that end a game, so they may have low logits.
void RootSearch::tryVcf() {
    if (board_.has(Black, Threat::Five) || board_.has(White, Threat::Five) || isOutOfRoom(board_)) {
        return;
    }
    const Point open = unstoppablePoint(board_, board_.turn());
    promote(open != kNoPoint ? ForcedWin{open, 3} : findVcf(board_, budget_, kRootVcfNodes));
}

/// MultiPV: each wanted place goes to the best of the moves that are left.
void RootSearch::searchDepth(int depth) {
    for (std::size_t place = 0; place < wanted_; ++place) {
        findBest(std::span(moves_).subspan(place), depth);
    }
    std::ranges::stable_sort(best(), std::greater(), &RootMove::score);
    if (!alsoRated_) {
        return;
    }
    const auto listed = std::ranges::find(moves_, plan_.alsoRated, &RootMove::point);
    if (isAlsoRatedAmongBest() || (listed != moves_.end() && isDecided(listed->score))) {
        alsoRated_->score = listed->score;
        return;
    }
    findBest({&*alsoRated_, 1}, depth);
    // Searched on its own, a move can turn out better than those that it was passed over for.
    if (listed != moves_.end() && alsoRated_->score > best().back().score) {
        listed->score = alsoRated_->score;
        std::rotate(moves_.begin(), listed, listed + 1);
        std::ranges::stable_sort(std::span(moves_).first(wanted_ + 1), std::greater(), &RootMove::score);
    }
}

bool RootSearch::isAllDecided() {
    return std::ranges::all_of(best(), isDecided, &RootMove::score) && (!alsoRated_ || isDecided(alsoRated_->score));
}

SearchResult RootSearch::result() {
    SearchResult found{.depth = depth_, .nodes = budget_.nodes()};
    const auto add = [&](const RootMove& move) {
        found.moves.push_back({move.point, move.score, {move.point}});
        if (!plan_.onlyChooses) {
            found.moves.back().line = principalVariation(board_, table_, move.point, move.score);
        }
    };
    std::ranges::for_each(best(), add);
    if (alsoRated_ && !isAlsoRatedAmongBest()) {
        add(*alsoRated_);
    }
    return found;
}

SearchResult RootSearch::deepen(int thread) {
    if (moves_.empty() || (plan_.onlyChooses && moves_.size() == 1)) {
        return result();
    }
    // Step 1. Look for a win by fours, which is cheap, before the limits can end the search.
    tryVcf();
    budget_.poll();
    for (int depth = 1, decidedDepths = 0; depth <= plan_.depth && decidedDepths <= plan_.extraDepths; ++depth) {
        // Step 2. A helper skips some depths, so that it runs ahead and fills the table with something new.
        if (thread > 0 && (depth + thread) % (2 + thread / 3) == 0) {
            continue;
        }
        // Step 3. Search one move deeper. An unfinished depth still leaves its best move so far in front.
        searchDepth(depth);
        if (budget_.isSpent()) {
            break;
        }
        depth_ = depth;
        // Step 4. Look for a win by threats, which can lie far beyond this depth.
        tryVct();
        // Step 5. Report. Once all is decided, a few more depths may still find a quicker win.
        decidedDepths += isAllDecided() ? 1 : 0;
        if (plan_.progress) {
            plan_.progress(result());
        }
    }
    return result();
}

} // namespace zhanqi::gomoku
