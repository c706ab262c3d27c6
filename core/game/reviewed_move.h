#pragma once

#include "core/game/analysis.h"

namespace zhanqi {

/// One decision, judged on what its player knew.
struct ReviewedMove {
    enum class Verdict { Best, Good, Inaccuracy, Mistake, Blunder };

    /// Costs.
    static constexpr double kInaccuracy = 0.12;
    static constexpr double kMistake = 0.32;
    static constexpr double kBlunder = 1;

    /// The number of the entry, from 1.
    int ply = 0;
    /// The seat in which its player ended the game.
    Seat seat = kNoSeat;
    Appraisal best;
    /// Its line shows what is wrong with it, where that can be shown.
    Appraisal played;
    /// What it gave up, on its game's scale. Below 0, by how much it beat the next best move.
    double cost = 0;
    /// The cost at which it earns no accuracy at all.
    double stake = kBlunder;
    /// The kind of fault, in a word of the game's own. Empty for none.
    std::string theme;
    /// Those of the search that judged it; 0 in a review that went by the clock.
    std::int64_t nodes = 0;
    /// A deeper search has looked at it again.
    bool isConfirmed = false;
    /// Where the seat's chances swung before its next turn: the score that it could expect then.
    std::optional<double> turnedTo;

    /// It is no worse than an inaccuracy while it awaits confirmation.
    Verdict verdict() const {
        if (cost >= kMistake && (isConfirmed || nodes == 0)) {
            return cost >= kBlunder ? Verdict::Blunder : Verdict::Mistake;
        }
        return cost >= kInaccuracy ? Verdict::Inaccuracy : cost > 0 ? Verdict::Good : Verdict::Best;
    }
    bool isMistake() const { return verdict() >= Verdict::Mistake; }
    /// Any other move would have been a mistake.
    bool isOnlyMove() const { return cost <= -kMistake && isConfirmed; }
    bool isMarked() const { return isMistake() || isOnlyMove(); }
};

} // namespace zhanqi
