#include "core/review/summary.h"

#include <cmath>

namespace zhanqi {
namespace {

constexpr double kLeastSwing = 0.07;
constexpr std::size_t kMostSwings = 4;
/// Below this score, a move counts in proportion.
constexpr double kScoreWorthKeeping = 0.3;
/// A move that costs as much as several blunders counts as several moves.
constexpr double kGreatestWeight = 3;

/// By how much the seat's side is stronger than the others, with each piece as the end shows it.
double leadOf(const Game& game, Seat seat, Snapshot view, const Snapshot& end) {
    view.takeKindsFrom(end);
    const std::vector<double> strengths = game.strengths(view);
    double lead = 0;
    for (int side = 0; side < std::ssize(strengths); ++side) {
        lead += side == view.seats[seat].side ? strengths[side] * (std::ssize(strengths) - 1.0) : -strengths[side];
    }
    return lead;
}

} // namespace

std::vector<ReviewedMove> movesOf(Seat seat, std::span<const ReviewedMove> review) {
    std::vector<ReviewedMove> moves;
    std::ranges::copy_if(review, std::back_inserter(moves),
                         [&](const ReviewedMove& move) { return move.seat == seat; });
    return moves;
}

double accuracyOf(std::span<const ReviewedMove> moves) {
    double sum = 0;
    double weights = 0;
    for (const ReviewedMove& move : moves) {
        const double weight =
            std::clamp(move.best.score / kScoreWorthKeeping, 0.1, 1.0) * std::clamp(move.cost, 1.0, kGreatestWeight);
        sum += weight * std::clamp(1 - move.cost / move.stake, 0.0, 1.0);
        weights += weight;
    }
    return sum / weights;
}

std::vector<ReviewedMove> lessonsOf(std::span<const ReviewedMove> moves) {
    std::vector<ReviewedMove> lessons(moves.begin(), moves.end());
    std::ranges::stable_sort(lessons, std::greater(), [](const ReviewedMove& move) {
        return std::pair(move.isConfirmed && move.cost > 0, move.cost);
    });
    lessons.resize(std::min(lessons.size(), kLessons));
    return lessons;
}

bool isComplete(std::span<const ReviewedMove> moves) {
    const auto costliest = std::ranges::max_element(moves, {}, &ReviewedMove::cost);
    return !moves.empty() && std::ranges::all_of(moves, [&](const ReviewedMove& move) {
        const bool isDoubted = move.cost >= ReviewedMove::kMistake || &move == &*costliest;
        return move.nodes > 0 && (move.isConfirmed || !isDoubted);
    });
}

void markSwings(std::vector<ReviewedMove>& review) {
    std::map<Seat, ReviewedMove*> previous;
    std::vector<std::pair<ReviewedMove*, double>> swings;
    for (ReviewedMove& move : review) {
        ReviewedMove* before = std::exchange(previous[move.seat], &move);
        if (before != nullptr && std::abs(move.best.score - before->best.score) >= kLeastSwing) {
            swings.emplace_back(before, move.best.score);
        }
    }
    std::ranges::stable_sort(swings, std::greater(),
                             [](const auto& swing) { return std::abs(swing.second - swing.first->best.score); });
    std::map<Seat, std::size_t> marked;
    for (const auto& [move, score] : swings) {
        move->turnedTo = ++marked[move->seat] <= kMostSwings ? std::optional(score) : std::nullopt;
    }
}

std::vector<TurningPoint> turningPointsOf(const Game& game, std::span<const ReviewedMove> moves,
                                          std::span<const Ply> plies, std::span<const Snapshot> views) {
    std::vector<TurningPoint> points;
    for (auto move = moves.begin(); move != moves.end(); ++move) {
        if (!move->turnedTo) {
            continue;
        }
        TurningPoint point{move->ply, move->best.score, *move->turnedTo, TurningPoint::Cause::Fault};
        const double sign = point.to > point.from ? 1 : -1;
        if (move->isMistake() && sign < 0) {
            points.push_back(point);
            continue;
        }
        // The move that did most to the armies in that direction; or, where nothing did, the only other one.
        const int next = move + 1 != moves.end() ? move[1].ply : static_cast<int>(plies.size()) + 1;
        point.ply = next == move->ply + 2 && sign > 0 ? move->ply + 1 : 0;
        double most = 0;
        for (int ply = move->ply; ply < next; ++ply) {
            const double change = sign * (leadOf(game, move->seat, views[ply], views.back()) -
                                          leadOf(game, move->seat, views[ply - 1], views.back()));
            point.ply = change > most ? ply : point.ply;
            most = std::max(most, change);
        }
        if (point.ply == 0) {
            continue;
        }
        const auto* battle = plies[point.ply - 1].find<Battle>();
        const auto wasHidden = [&](PieceId piece) { return views[point.ply - 1].pieces[piece].kind == kHiddenKind; };
        const auto* moved = plies[move->ply - 1].find<Moved>();
        const bool isGamble = battle != nullptr && moved != nullptr &&
                              ((battle->attacker == moved->piece && wasHidden(battle->defender)) ||
                               (battle->defender == moved->piece && wasHidden(battle->attacker)));
        const bool wasUnsound = sign < 0 && move->cost >= ReviewedMove::kInaccuracy;
        using enum TurningPoint::Cause;
        point.cause = !isGamble ? Play : wasUnsound ? Risk : Luck;
        points.push_back(point);
    }
    std::ranges::stable_sort(points, std::greater(),
                             [](const TurningPoint& point) { return std::abs(point.to - point.from); });
    return points;
}

} // namespace zhanqi
