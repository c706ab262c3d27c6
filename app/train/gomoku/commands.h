#pragma once

#include "app/train/gomoku/options.h"

/// Each returns the exit status. docs/gomoku-engine.md describes them.
namespace zhanqi::gomoku::train {

int selfPlay(const Options& options);
int fit(const Options& options);
int duel(const Options& options);
int tune(const Options& options);
int puzzles(const Options& options);

} // namespace zhanqi::gomoku::train
