#pragma once

namespace zhanqi::gomoku {

/// A score is for the side to move. It is one of the network's values, or else kWin less the number of moves from the
/// root up to and including the five, or the negative of that.
inline constexpr int kWin = 30'000;
inline constexpr int kInfinity = kWin + 1;
inline constexpr int kSlowestWin = kWin - 1000;

constexpr int winAt(int ply) {
    return kWin - ply;
}

constexpr bool isWin(int score) {
    return score >= kSlowestWin;
}

constexpr bool isLoss(int score) {
    return score <= -kSlowestWin;
}

constexpr bool isDecided(int score) {
    return isWin(score) || isLoss(score);
}

/// The same score with its distance counted from `plies` further down the line.
constexpr int seenFrom(int score, int plies) {
    if (isDecided(score)) {
        return score > 0 ? score + plies : score - plies;
    }
    return score;
}

/// Moves to the five, negative for a loss. 0 if the score is not decided.
constexpr int movesToFive(int score) {
    if (isDecided(score)) {
        return score > 0 ? kWin - score : -kWin - score;
    }
    return 0;
}

/// The result to expect, from 0 to 1. Only a decided score gives either end.
double expectation(int score);

} // namespace zhanqi::gomoku
