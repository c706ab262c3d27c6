#include "core/match/review.h"

#include <cmath>

namespace zhanqi {
namespace {

constexpr double kLeastSwing = 0.1;
constexpr std::size_t kMostTurningPoints = 4;

void markTurningPoints(std::vector<ReviewedMove>& review) {
    std::vector<std::pair<ReviewedMove*, double>> swings;
    for (std::size_t at = 1; at < review.size(); ++at) {
        if (std::abs(review[at].best.score - review[at - 1].best.score) >= kLeastSwing) {
            swings.emplace_back(&review[at - 1], review[at].best.score);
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

std::vector<ReviewedMove> reviewMatch(const Match& match, Seat seat, const std::vector<Seat>& people,
                                      const SearchLimits& limits,
                                      const std::function<void(const ReviewProgress&)>& progress,
                                      const std::stop_token& stop) {
    std::vector<ReviewedMove> review;
    Referee referee(*match.game, match.start);
    const std::vector<Move> line = match.tree.mainLine();
    for (int ply = 1; ply <= std::ssize(line) && !stop.stop_requested(); referee.play(line[ply++ - 1])) {
        const Move& move = line[ply - 1];
        if (move.type != Move::Type::Play || referee.turn() != seat) {
            continue;
        }
        Observation known = referee.observe(seat);
        known.people = people;
        if (known.legalMoves.size() < 2 || !match.game->isReviewed(known.snapshot)) {
            continue;
        }
        const bool forfeits = match.game->forfeit(known.snapshot, move).has_value();
        const Analysis analysis = match.game->analyse(
            known, {.limits = limits, .played = forfeits ? std::nullopt : std::optional(move)}, stop);
        if (!stop.stop_requested()) {
            ReviewedMove reviewed{ply, known.seat, analysis.moves.front(),
                                  forfeits ? Appraisal{.move = move, .score = 0} : analysis.moves.back()};
            reviewed.best.score = roundedScore(reviewed.best.score);
            reviewed.played.score = roundedScore(reviewed.played.score);
            review.push_back(std::move(reviewed));
            progress({ply, static_cast<int>(line.size())});
        }
    }
    markTurningPoints(review);
    return review;
}

double roundedScore(double score) {
    return std::round(score * 10'000) / 10'000;
}

double accuracyOf(std::span<const ReviewedMove> moves) {
    double sum = 0;
    for (const ReviewedMove& move : moves) {
        sum += std::clamp(1 - move.loss() / ReviewedMove::kBlunder, 0.0, 1.0);
    }
    return sum / static_cast<double>(moves.size());
}

} // namespace zhanqi
