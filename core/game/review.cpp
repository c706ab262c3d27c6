#include "core/game/review.h"

#include <algorithm>

namespace zhanqi {
namespace {

constexpr double kLeastSwing = 0.1;
constexpr std::size_t kMostTurningPoints = 4;

void markTurningPoints(std::vector<ReviewedMove>& review, Seat seat) {
    std::vector<std::pair<ReviewedMove*, double>> swings;
    ReviewedMove* before = nullptr;
    for (ReviewedMove& move : review) {
        if (move.seat == seat) {
            if (before != nullptr && std::abs(move.best.score - before->best.score) >= kLeastSwing) {
                swings.emplace_back(before, move.best.score);
            }
            before = &move;
        }
    }
    std::ranges::stable_sort(swings, std::greater(),
                             [](const auto& swing) { return std::abs(swing.second - swing.first->best.score); });
    swings.resize(std::min(swings.size(), kMostTurningPoints));
    for (const auto& [move, score] : swings) {
        move->turnedTo = score;
    }
}

} // namespace

std::vector<ReviewedMove> reviewMatch(const Match& match, const std::vector<Seat>& seats, const SearchLimits& limits,
                                      const std::function<void(const ReviewProgress&)>& progress,
                                      const std::stop_token& stop) {
    std::vector<ReviewedMove> review;
    Referee referee(*match.game, match.start);
    const std::vector<Move> line = match.tree.mainLine();
    for (int ply = 1; ply <= std::ssize(line) && !stop.stop_requested(); referee.play(line[ply++ - 1])) {
        const Move& move = line[ply - 1];
        if (move.type != Move::Type::Play || std::ranges::count(seats, referee.turn()) == 0) {
            continue;
        }
        const Observation known = referee.observe(referee.turn());
        if (known.legalMoves.size() < 2 || !match.game->isReviewed(known.snapshot)) {
            continue;
        }
        const bool forfeits = match.game->forfeit(known.snapshot, move).has_value();
        const Analysis analysis = match.game->analyse(
            known, {.limits = limits, .played = forfeits ? std::nullopt : std::optional(move)}, stop);
        if (!stop.stop_requested()) {
            review.push_back({ply, known.seat, analysis.moves.front(),
                              forfeits ? Appraisal{.move = move, .score = 0} : analysis.moves.back()});
            progress({ply, static_cast<int>(line.size())});
        }
    }
    markTurningPoints(review, seats.front());
    return review;
}

} // namespace zhanqi
