#include "core/gomoku/analysis/proof.h"

#include "core/gomoku/search/vct.h"
#include "core/gomoku/threats/tactics.h"

#include <unordered_map>
#include <unordered_set>

namespace zhanqi::gomoku {
namespace {

/// Unlike findVcf, it tries every four.
class FullVcfSearch {
public:
    FullVcfSearch(const ThreatBoard& board, const std::vector<Point>& firstMoves, SearchBudget& budget)
        : board_(board), rootCount_(board.moveCount()), firstMoves_(firstMoves), budget_(budget) {}

    /// A line with no more than so many fours, or an empty one.
    std::vector<Point> find(int fours) {
        backwards_.clear();
        attack(fours);
        return {backwards_.rbegin(), backwards_.rend()};
    }

private:
    static constexpr std::size_t kMostFailures = 1'000'000;

    bool mayPlay(Point point) const {
        return (board_.moveCount() > rootCount_ || std::ranges::count(firstMoves_, point) > 0) &&
               !board_.isFoul(point, own_);
    }

    bool attack(int fours) {
        Point five = kNoPoint;
        board_.points(own_, Threat::Five).forEach([&](Point point) { five = mayPlay(point) ? point : five; });
        if (five != kNoPoint) {
            backwards_ = {five};
            return true;
        }
        const PointSet& mustBlock = board_.points(other(own_), Threat::Five);
        const auto failure = failures_.find(board_.key());
        if (fours == 0 || (failure != failures_.end() && failure->second >= fours) ||
            (!mustBlock.empty() && mustBlock.hasSeveral())) {
            return false;
        }
        PointList points;
        listFours(board_, points);
        for (const Point four : points) {
            if (!budget_.isSpent() && (mustBlock.empty() || mustBlock.contains(four)) && mayPlay(four) &&
                winsAfter(four, fours)) {
                return true;
            }
        }
        if (failures_.size() >= kMostFailures) {
            failures_.clear();
        }
        failures_[board_.key()] = fours;
        return false;
    }

    bool winsAfter(Point four, int fours) {
        budget_.countNode();
        board_.play(four);
        const Point block = board_.points(own_, Threat::Five).first();
        bool wins = board_.isFoul(block, board_.turn());
        if (!wins) {
            budget_.countNode();
            board_.play(block);
            wins = attack(fours == kMostPoints ? fours : fours - 1);
            board_.undo();
            if (wins) {
                backwards_.push_back(block);
            }
        }
        board_.undo();
        if (wins) {
            backwards_.push_back(four);
        }
        return wins;
    }

    ThreatBoard board_;
    const int rootCount_;
    const Colour own_ = board_.turn();
    const std::vector<Point>& firstMoves_;
    SearchBudget& budget_;
    std::vector<Point> backwards_;
    /// The most fours with which each position is known not to be won.
    std::unordered_map<std::uint64_t, int> failures_;
};

/// Follows a win that a VctSearch has put in the table through every defence.
class ProofWriter {
public:
    ProofWriter(ThreatBoard& board, Evaluator& evaluator, TranspositionTable& table, const std::stop_token& stop)
        : board_(board), evaluator_(evaluator), table_(table), stop_(stop) {}

    std::vector<std::vector<Point>> linesAfter(Point first) {
        attack(first);
        return lines_;
    }

private:
    /// What the table has lost is found again, within these.
    static constexpr std::int64_t kNodesForFours = 300;
    static constexpr std::int64_t kNodesForThrees = 200'000;

    void attack(Point move) {
        play(move);
        const std::vector<Point> replies = defences();
        if (replies.empty()) {
            lines_.push_back(line_);
        }
        for (const Point reply : replies) {
            if (lines_.size() < kMostProofLines) {
                play(reply);
                goOn();
                undo();
            }
        }
        undo();
    }

    void goOn() {
        const bool isNew = seen_.insert(board_.key()).second && !stop_.stop_requested();
        const std::vector<Point> moves = candidateMoves(board_);
        const Proof byFours = isNew ? proveByFours(board_, moves, {.nodes = kNodesForFours}, {}) : Proof();
        if (const Point next = isNew && byFours.lines.empty() ? winningMove(moves) : kNoPoint; next != kNoPoint) {
            attack(next);
            return;
        }
        std::vector<Point>& line = lines_.emplace_back(line_);
        if (!byFours.lines.empty()) {
            line.insert(line.end(), byFours.lines.front().begin(), byFours.lines.front().end());
        }
    }

    Point winningMove(const std::vector<Point>& moves) {
        if (moves.size() == 1) {
            return moves.front();
        }
        if (const auto known = table_.find(board_.key()); known && isWin(known->score) && known->move != kNoPoint) {
            return known->move;
        }
        SearchBudget budget({.nodes = kNodesForThrees}, stop_);
        return VctSearch(board_, evaluator_, table_, budget).findAmong(moves).first;
    }

    /// Those that hold out longest come first, but for fours that only put the loss off.
    std::vector<Point> defences() const {
        const PointSet& fives = board_.points(other(board_.turn()), Threat::Five);
        PointList points;
        if (!fives.empty()) {
            points.add(fives.first());
        } else if (isThreatened(board_)) {
            listDefences(board_, points);
        }
        std::vector<Point> legal = withoutFouls(board_, points);
        std::ranges::stable_sort(legal, {}, [&](Point point) {
            const auto known = table_.find(board_.keyAfter(point));
            return std::pair(board_.threat(point, board_.turn()) >= Threat::Four, known ? known->score : kWin);
        });
        return legal;
    }

    void play(Point move) {
        board_.play(move);
        line_.push_back(move);
    }

    void undo() {
        board_.undo();
        line_.pop_back();
    }

    ThreatBoard& board_;
    Evaluator& evaluator_;
    TranspositionTable& table_;
    std::stop_token stop_;
    std::vector<Point> line_;
    std::vector<std::vector<Point>> lines_;
    std::unordered_set<std::uint64_t> seen_;
};

} // namespace

Proof proveByFours(const ThreatBoard& board, const std::vector<Point>& firstMoves, const SearchLimits& limits,
                   const std::stop_token& stop) {
    SearchBudget budget(limits, stop);
    FullVcfSearch search(board, firstMoves, budget);
    // With no limit first, since that settles soonest whether there is a win at all.
    std::vector<Point> line = search.find(kMostPoints);
    for (int fours = 0; 2 * fours + 1 < std::ssize(line) && !budget.isSpent(); ++fours) {
        if (std::vector<Point> shorter = search.find(fours); !shorter.empty()) {
            line = std::move(shorter);
            break;
        }
    }
    Proof proof{.isExhaustive = !budget.isSpent(), .nodes = budget.nodes()};
    if (!line.empty()) {
        ThreatBoard end = board;
        std::for_each(line.begin(), line.end() - 1, [&](Point point) { end.play(point); });
        const bool endsInFive = end.threat(line.back(), end.turn()) == Threat::Five;
        proof.length = static_cast<int>(line.size()) + (endsInFive ? 0 : 2);
        proof.lines = {line};
    }
    return proof;
}

Proof proveByThrees(const ThreatBoard& board, const std::vector<Point>& firstMoves, const SearchLimits& limits,
                    TranspositionTable& table, const std::stop_token& stop) {
    if (board.has(board.turn(), Threat::Five)) {
        return proveByFours(board, firstMoves, limits, stop);
    }
    ThreatBoard own = board;
    Evaluator evaluator(own, Network::builtIn());
    SearchBudget budget(limits, stop);
    const ForcedWin win = VctSearch(own, evaluator, table, budget).findAmong(firstMoves);
    Proof proof{.length = win.length, .nodes = budget.nodes()};
    if (win) {
        proof.lines = ProofWriter(own, evaluator, table, stop).linesAfter(win.first);
    }
    return proof;
}

} // namespace zhanqi::gomoku
