#pragma once

#include "core/rating/character.h"
#include "core/rating/glicko.h"

namespace zhanqi {

/// The ratings of one game's computer levels, from matches among them. A side's strength is the sum of its players'.
struct Ladder {
    /// The level that is rated Rating::kInitialValue.
    static constexpr BlendedLevel kAnchor{3};

    struct Rung {
        BlendedLevel level;
        /// Its games against the rung below, and the sum of its scores in them.
        int games = 0;
        double points = 0;
        /// These two are worked out by `fit`. The deviation is that of its distance from the anchor.
        double rating = Rating::kInitialValue;
        double deviation = 0;
    };

    /// What the highest level takes for a move in a rated game, so that it is as strong on every computer.
    std::int64_t nodes = 0;
    /// The weakest first, from the lowest level to the highest, and the anchor among them.
    std::vector<Rung> rungs;
    /// In the order in which they are to be met, the weakest first.
    std::vector<Character> characters;

    /// Rates the rungs and the characters by their games, in which each side had so many players.
    void fit(int playersToASide);
    /// Between two rungs, in proportion.
    double ratingOf(BlendedLevel level) const;
    /// The nearest, in steps of a twentieth of a level.
    BlendedLevel levelFor(double rating) const;
    /// With a score of 0. The rules in force move a level's strength a little, so there is always some doubt.
    RatedResult opposition(const std::vector<BlendedLevel>& enemies, const std::vector<BlendedLevel>& partners) const;
    /// From 0, of so many titles. They are spread evenly, so that the second begins above the lowest level and the
    /// last at the highest.
    int titleOf(double rating, int titles) const;
    /// The least that earns it.
    double ratingForTitle(int title, int titles) const;
};

/// What a player has scored in a finished game: the mean over the enemy seats of 1 for finishing ahead, and a half for
/// finishing level.
double ratedScore(const Game& game, const Snapshot& end, Seat player);

} // namespace zhanqi
