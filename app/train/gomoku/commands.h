#pragma once

#include "app/train/gomoku/arguments.h"
#include "core/search/series.h"

#include <iosfwd>

/// docs/gomoku-engine.md describes them.
namespace zhanqi::gomoku::train {

void selfPlay(const Arguments& arguments);
void fit(const Arguments& arguments);
void duel(const Arguments& arguments);
void tune(const Arguments& arguments);
void puzzles(const Arguments& arguments);
void learnPeople(const Arguments& arguments);
void compareWithPeople(const Arguments& arguments);
void buildBook(const Arguments& arguments);
void tryOpenings(const Arguments& arguments);

/// The counts, and the score with its interval.
std::ostream& operator<<(std::ostream& out, const Tally& tally);

} // namespace zhanqi::gomoku::train
