#pragma once

#include "core/formats/bytes.h"
#include "core/formats/puzzle_set.h"
#include "tests/support/files.h"

namespace zhanqi::test {

/// All of that game's, or those of one theme.
inline std::vector<Puzzle> shippedPuzzles(const QString& game, std::string_view theme = {}) {
    const PuzzleSet set(readBytes(dataPath("../../resources/puzzles/" + game + ".jsonl")));
    std::vector<Puzzle> puzzles;
    for (int index = 0; index < set.size(); ++index) {
        if (theme.empty() || set.headAt(index).theme == theme) {
            puzzles.push_back(set.at(index));
        }
    }
    return puzzles;
}

} // namespace zhanqi::test
