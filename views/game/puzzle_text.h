#pragma once

#include "core/game/basics.h"

#include <QString>

#include <vector>

namespace zhanqi {

/// One game's words for its puzzles. See Puzzle for the themes and lengths.
class PuzzleText {
public:
    virtual ~PuzzleText() = default;

    /// In the order in which they are offered.
    virtual std::vector<std::string_view> themes() const = 0;
    /// A word or two.
    virtual QString themeName(std::string_view theme) const = 0;
    /// Whole sentences: what the seat has to do.
    virtual QString task(std::string_view theme, int length, Seat solver) const = 0;
    /// The first hint, which points at nothing on the board.
    virtual QString hint(std::string_view theme, int length) const = 0;
    /// Why a move is wrong: with a refutation on the board, or else where no one reply tells why.
    virtual QString failure(std::string_view theme, bool isRefuted) const = 0;
};

} // namespace zhanqi
