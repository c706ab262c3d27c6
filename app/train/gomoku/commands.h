#pragma once

#include "app/train/gomoku/arguments.h"

/// Each returns the exit status. docs/gomoku-engine.md describes them.
namespace zhanqi::gomoku::train {

int selfPlay(const Arguments& arguments);
int fit(const Arguments& arguments);
int duel(const Arguments& arguments);
int tune(const Arguments& arguments);
int puzzles(const Arguments& arguments);

} // namespace zhanqi::gomoku::train
