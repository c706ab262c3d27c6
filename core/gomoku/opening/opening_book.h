#pragma once

#include "core/gomoku/opening/opening.h"
#include "core/gomoku/search/search.h"

#include <map>
#include <span>

namespace zhanqi::gomoku {

/// Black's kMostOffers best fifth stones with their scores, the best first and no two alike.
using Fifths = std::vector<RatedMove>;

Fifths searchFifths(const FourStones& stones, const SearchLimits& limits, const std::stop_token& stop);

/// The best fifth stones of Renju positions, found in any orientation and with White's stones in either order.
/// Every tournament rule comes down to these. docs/gomoku-engine.md gives the file's layout.
class OpeningBook {
public:
    /// Throws std::invalid_argument if it is not a book.
    explicit OpeningBook(std::span<const unsigned char> file = {});

    /// The compiled-in one, read on first use.
    static const OpeningBook& builtIn();

    /// Empty if the position is not in it.
    Fifths find(const FourStones& stones) const;
    /// Best first, for the side to move on a Renju board: Black's fifth stones, or White's best fourth ones as the
    /// strongest fifth leaves them. Takes the stones in playing order. Empty for any other position.
    std::vector<RatedMove> movesAfter(std::span<const Point> stones) const;
    void add(const FourStones& stones, Fifths fifths);
    std::vector<unsigned char> bytes() const;

private:
    std::map<FourStones, Fifths> entries_;
};

} // namespace zhanqi::gomoku
