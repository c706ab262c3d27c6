#pragma once

#include "app/train/siguo/contestant.h"
#include "core/search/sprt.h"

namespace zhanqi::siguo {

/// Pairs of games with hidden ranks, sides swapped over the same start.
struct TestMatch {
    std::string rules;
    std::array<Contestant, 2> players;
    /// The most that are played.
    int games = 0;
    std::uint64_t seed = 0;
    int threads = 1;
    /// Ends the match at its verdict on the first player.
    std::optional<Sprt> test;
};

/// Plays the match, and prints how the first player did and how the games opened.
void playTestMatch(TestMatch match);

/// Plays from the start to the end. The first player has south's side.
Match playTestGame(const Start& start, const Contestant& first, const Contestant& second, std::uint64_t seed);
/// For south's side.
double scoreOf(const Match& played);

} // namespace zhanqi::siguo
