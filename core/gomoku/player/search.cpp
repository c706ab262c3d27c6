#include "core/gomoku/player/search.h"

#include <algorithm>
#include <limits>

namespace zhanqi::gomoku {
namespace {

using Clock = std::chrono::steady_clock;

constexpr int kWin = 1'000'000;
constexpr std::size_t kRootWidth = 20;
constexpr std::size_t kWidth = 9;
constexpr std::int64_t kDefaultNodes = 400'000;

struct Candidate {
    Point point;
    int merit;
};

class Search {
public:
    Search(const Grid& grid, const Skill& skill, const SearchLimits& limits, std::stop_token stop)
        : board_(grid), skill_(skill), stop_(std::move(stop)),
          deadline_(limits.time ? Clock::now() + *limits.time : Clock::time_point::max()),
          nodeLimit_(limits.nodes.value_or(limits.time ? std::numeric_limits<std::int64_t>::max() : kDefaultNodes)) {}

    Verdict run(Colour colour, Random& random, const std::vector<Point>& regretted) {
        for (const Colour threatener : {colour, other(colour)}) {
            if (const Point point = find(threatener, Threat::Five, colour); point != kNoPoint) {
                return {point, threatener == colour ? kWin : 0, 1};
            }
        }
        std::vector<Candidate> moves = rootMoves(colour, random, regretted);
        if (moves.empty()) {
            return {};
        }
        Verdict verdict{moves.front().point};
        for (int depth = 1; depth <= skill_.depth && std::abs(verdict.score) < kDecided && !isSpent(); ++depth) {
            deepen(moves, colour, depth, verdict);
            mayStop_ = true;
        }
        verdict.nodes = nodes_;
        return verdict;
    }

private:
    /// Each move's merit is its share of the sloppiness.
    std::vector<Candidate> rootMoves(Colour colour, Random& random, const std::vector<Point>& regretted) const {
        std::vector<Candidate> moves = candidates(colour, kRootWidth + regretted.size(), &random);
        const auto isRegretted = [&](const Candidate& move) { return std::ranges::count(regretted, move.point) > 0; };
        if (!std::ranges::all_of(moves, isRegretted)) {
            std::erase_if(moves, isRegretted);
        }
        for (Candidate& move : moves) {
            move.merit = random.below(skill_.sloppiness + 1);
        }
        return moves;
    }

    /// Puts the best move first. A lost position keeps the move that held out at the depth before.
    void deepen(std::vector<Candidate>& moves, Colour colour, int depth, Verdict& verdict) {
        int best = -2 * kWin;
        for (auto move = moves.begin(); move != moves.end(); ++move) {
            const int score = tryMove(move->point, colour, depth - 1, best - move->merit, 2 * kWin, 0) + move->merit;
            if (spent_) {
                return;
            }
            if (score > best) {
                best = score;
                if (score > -kDecided) {
                    verdict.point = move->point;
                }
                std::rotate(moves.begin(), move, move + 1);
            }
        }
        verdict.score = best;
    }

    bool isSpent() {
        spent_ = spent_ || (mayStop_ && (nodes_ >= nodeLimit_ || stop_.stop_requested() || Clock::now() >= deadline_));
        return spent_;
    }

    /// A point where `threatener` has this threat and `mover` may play.
    Point find(Colour threatener, Threat threat, Colour mover) const {
        if (board_.count(threatener, threat) > 0) {
            for (const Point point : board_.points()) {
                if (board_.threat(point, threatener) == threat && !board_.isFoul(point, mover)) {
                    return point;
                }
            }
        }
        return kNoPoint;
    }

    /// Against an open three, only fours and the points that spoil it. At the root, ties are broken at random.
    std::vector<Candidate> candidates(Colour colour, std::size_t width, Random* random = nullptr) const {
        const Colour enemy = other(colour);
        const bool pressed = find(enemy, Threat::Unstoppable, enemy) != kNoPoint;
        const int middle = board_.grid().size() / 2;
        std::vector<Candidate> moves;
        for (const bool anyPoint : {false, true}) {
            for (const Point point : board_.points()) {
                const int merit = 3 * board_.worth(point, colour) + 2 * board_.worth(point, enemy);
                const bool urgent = std::max(board_.threat(point, colour), board_.threat(point, enemy)) >= Threat::Four;
                if ((anyPoint ? board_.grid().at(point) == Empty : merit > 0 && (urgent || !pressed)) &&
                    !board_.isFoul(point, colour)) {
                    const int offCentre = std::max(std::abs(xOf(point) - middle), std::abs(yOf(point) - middle));
                    moves.push_back({point, 4 * (merit - offCentre) + (random != nullptr ? random->below(4) : 0)});
                }
            }
            if (!moves.empty()) {
                // With nothing to go by, as on an empty board, the most central point will do.
                width = anyPoint ? 1 : width;
                break;
            }
        }
        const auto kept = moves.begin() + static_cast<std::ptrdiff_t>(std::min(width, moves.size()));
        std::partial_sort(moves.begin(), kept, moves.end(), [](const Candidate& a, const Candidate& b) {
            return a.merit != b.merit ? a.merit > b.merit : a.point < b.point;
        });
        moves.erase(kept, moves.end());
        return moves;
    }

    int tryMove(Point point, Colour colour, int depth, int alpha, int beta, int ply) {
        board_.place(point, colour);
        const int score = -negamax(other(colour), depth, -beta, -alpha, ply + 1);
        board_.remove(point);
        return score;
    }

    int negamax(Colour colour, int depth, int alpha, int beta, int ply) {
        if (++nodes_ % 64 == 0 ? isSpent() : spent_) {
            return 0;
        }
        const Colour enemy = other(colour);
        if (board_.count(colour, Threat::Five) > 0) {
            return kWin - ply;
        }
        if (const int fives = board_.count(enemy, Threat::Five); fives > 0) {
            const Point block = find(enemy, Threat::Five, colour);
            return fives > 1 || block == kNoPoint ? ply + 1 - kWin : tryMove(block, colour, depth, alpha, beta, ply);
        }
        if (skill_.fours > 0 && find(colour, Threat::Unstoppable, colour) != kNoPoint) {
            return kWin - ply - 2;
        }
        if (depth <= 0) {
            // The side to move gets to use its threats first.
            const int standing = board_.prospects(colour) * 5 / 4 - board_.prospects(enemy);
            int budget = 4 * skill_.fours;
            return standing < beta && winsByFours(colour, skill_.fours, budget) ? kWin - ply - 2 * skill_.fours
                                                                                : standing;
        }
        const std::vector<Candidate> moves = candidates(colour, kWidth);
        int best = moves.empty() ? 0 : -kWin;
        for (std::size_t at = 0; at < moves.size() && best < beta; ++at) {
            const int floor = std::max(alpha, best);
            // Later moves get a shallower look first, and a full one only if they promise.
            const bool late = at >= 3 && depth >= 3;
            int score = late ? tryMove(moves[at].point, colour, depth - 3, floor, floor + 1, ply) : kWin;
            if (score > floor) {
                score = tryMove(moves[at].point, colour, depth - 1, floor, beta, ply);
            }
            best = std::max(best, score);
        }
        return best;
    }

    /// Whether a run of fours, each forcing its reply, wins. Requires that neither side has a five to play.
    bool winsByFours(Colour colour, int fours, int& budget) {
        if (fours == 0 || board_.count(colour, Threat::Four) + board_.count(colour, Threat::FourAndThree) == 0) {
            return false;
        }
        const Colour enemy = other(colour);
        for (const Threat kind : {Threat::FourAndThree, Threat::Four}) {
            for (const Point point : board_.points()) {
                if (board_.threat(point, colour) != kind || budget <= 0 || board_.isFoul(point, colour)) {
                    continue;
                }
                --budget;
                ++nodes_;
                board_.place(point, colour);
                const Point block = find(colour, Threat::Five, enemy);
                bool wins = block == kNoPoint;
                if (!wins) {
                    board_.place(block, enemy);
                    wins = board_.count(enemy, Threat::Five) == 0 &&
                           (find(colour, Threat::Unstoppable, colour) != kNoPoint ||
                            winsByFours(colour, fours - 1, budget));
                    board_.remove(block);
                }
                board_.remove(point);
                if (wins) {
                    return true;
                }
            }
        }
        return false;
    }

    ThreatBoard board_;
    Skill skill_;
    std::stop_token stop_;
    Clock::time_point deadline_;
    std::int64_t nodeLimit_;
    std::int64_t nodes_ = 0;
    /// The first depth always runs to its end, so that there is a sound move to give.
    bool mayStop_ = false;
    bool spent_ = false;
};

} // namespace

Verdict search(const Grid& grid, Colour colour, const Skill& skill, const SearchLimits& limits,
               const std::stop_token& stop, const std::vector<Point>& regretted) {
    Random random(limits.seed, std::ranges::count(grid.points(), Empty, [&](Point point) { return grid.at(point); }));
    return Search(grid, skill, limits, stop).run(colour, random, regretted);
}

} // namespace zhanqi::gomoku
