#pragma once

#include "app/train/gomoku/arguments.h"
#include "core/game/series.h"

#include <iosfwd>

/// Each returns the exit status. docs/gomoku-engine.md describes them.
namespace zhanqi::gomoku::train {

int selfPlay(const Arguments& arguments);
int fit(const Arguments& arguments);
int duel(const Arguments& arguments);
int tune(const Arguments& arguments);
int puzzles(const Arguments& arguments);
int buildBook(const Arguments& arguments);
int tryOpenings(const Arguments& arguments);

/// The counts, and the score with its interval.
std::ostream& operator<<(std::ostream& out, const Tally& tally);

} // namespace zhanqi::gomoku::train
