#include "core/rating/ladder.h"

#include <cmath>

namespace zhanqi {
namespace {

constexpr int kBlendStep = 5;
constexpr double kOppositionDeviation = 60;

} // namespace

void Ladder::fit(int playersToASide) {
    // The points by which a match puts one above the other, and the doubt about them.
    const auto leadIn = [&](const auto& match) {
        // One drawn game more keeps a clean sweep finite.
        const double games = match.games + 1;
        const double score = (match.points + 0.5) / games;
        return std::pair(advantageFor(score) / playersToASide,
                         kPointsPerLogit / playersToASide / std::sqrt(games * score * (1 - score)));
    };
    // Outwards from the anchor, each rung by its match with the one before.
    const auto rate = [&](Rung& rung, const Rung& known, const Rung& match, int direction) {
        const auto [lead, doubt] = leadIn(match);
        rung.rating = known.rating + direction * std::max(1.0, lead);
        rung.deviation = std::hypot(known.deviation, doubt);
    };
    const auto anchor = std::ranges::find(rungs, kAnchor, &Rung::level);
    anchor->rating = Rating::kInitialValue;
    anchor->deviation = 0;
    for (auto rung = anchor + 1; rung != rungs.end(); ++rung) {
        rate(*rung, rung[-1], *rung, 1);
    }
    for (auto rung = anchor; rung != rungs.begin(); --rung) {
        rate(rung[-1], *rung, *rung, -1);
    }
    for (Character& character : characters) {
        const auto [lead, doubt] = leadIn(character);
        character.rating = ratingOf(character.against) + lead;
        character.deviation = character.isPlain() ? 0 : doubt;
    }
}

double Ladder::ratingOf(BlendedLevel level) const {
    const auto above = std::find_if(rungs.begin() + 1, rungs.end() - 1,
                                    [&](const Rung& rung) { return rung.level.hundredths() >= level.hundredths(); });
    const Rung& below = above[-1];
    const double span = above->level.hundredths() - below.level.hundredths();
    return std::lerp(below.rating, above->rating, (level.hundredths() - below.level.hundredths()) / span);
}

BlendedLevel Ladder::levelFor(double rating) const {
    BlendedLevel nearest = rungs.front().level;
    for (int at = nearest.hundredths(); at <= rungs.back().level.hundredths(); at += kBlendStep) {
        const BlendedLevel level = BlendedLevel::ofHundredths(at);
        if (std::abs(ratingOf(level) - rating) < std::abs(ratingOf(nearest) - rating)) {
            nearest = level;
        }
    }
    return nearest;
}

RatedResult Ladder::opposition(const std::vector<BlendedLevel>& enemies,
                               const std::vector<BlendedLevel>& partners) const {
    double meanEnemy = 0;
    for (const BlendedLevel enemy : enemies) {
        meanEnemy += ratingOf(enemy) / static_cast<double>(enemies.size());
    }
    // Each partner faces one enemy, and leaves the player to make up the difference.
    double even = meanEnemy;
    for (const BlendedLevel partner : partners) {
        even += meanEnemy - ratingOf(partner);
    }
    return {even, kOppositionDeviation};
}

int Ladder::titleOf(double rating, int titles) const {
    const double share = (rating - rungs.front().rating) / (rungs.back().rating - rungs.front().rating);
    return static_cast<int>(std::clamp(share, 0.0, 1.0) * (titles - 1));
}

double Ladder::ratingForTitle(int title, int titles) const {
    return std::lerp(rungs.front().rating, rungs.back().rating, title / (titles - 1.0));
}

double ratedScore(const Game& game, const Snapshot& end, Seat player) {
    const Seat own = end.seatHeldBy(player);
    double points = 0;
    int enemies = 0;
    for (Seat seat = 0; seat < std::ssize(end.seats); ++seat) {
        if (end.seats[seat].present && end.seats[seat].side != end.seats[own].side) {
            const int lead = game.placeOf(end, seat) - game.placeOf(end, own);
            points += lead == 0 ? 0.5 : lead > 0 ? 1 : 0;
            ++enemies;
        }
    }
    return points / enemies;
}

} // namespace zhanqi
