#include "core/gomoku/opening/named_openings.h"

#include "core/gomoku/gomoku_detail.h"
#include "core/gomoku/symmetry.h"

namespace zhanqi::gomoku {
namespace {

/// After h8 h9 for the direct openings, and h8 i9 for the indirect.
constexpr std::array kThirdStones{"h10", "i10", "j10", "i9", "j9", "i8", "j8", "h7", "i7", "j7", "h6", "i6", "j6",
                                  "j10", "j9",  "j8",  "j7", "j6", "i8", "i7", "i6", "h7", "h6", "g7", "g6", "f6"};

} // namespace

std::optional<int> namedOpeningOf(const Snapshot& snapshot) {
    const std::vector<SeenPiece>& pieces = snapshot.pieces;
    if (detailOf(snapshot).size != kRenjuSize || pieces.size() < 3) {
        return std::nullopt;
    }
    // Set-up stones come by colour, so they have an order only if they are exactly these three.
    std::array<std::vector<Point>, 2> stones;
    for (std::size_t at = 0; at < pieces.size() && (at < 3 || pieces[at].origin == kNoPoint); ++at) {
        stones[pieces[at].seat].push_back(pieces[at].point);
    }
    if (stones[Black].size() != 2 || stones[White].size() != 1 || stones[Black][0] != kRenjuCentre) {
        return std::nullopt;
    }
    for (int number = 0; number < std::ssize(kThirdStones); ++number) {
        const Point second = pointNamed(number < kOpeningsOfEachKind ? "h9" : "i9");
        for (int symmetry = 0; symmetry < kSymmetryCount; ++symmetry) {
            if (imageOf(stones[White][0], symmetry, kRenjuSize) == second &&
                imageOf(stones[Black][1], symmetry, kRenjuSize) == pointNamed(kThirdStones[number])) {
                return number;
            }
        }
    }
    return std::nullopt;
}

std::string openingCode(int number) {
    const int ofKind = number % kOpeningsOfEachKind + 1;
    return std::string(number < kOpeningsOfEachKind ? "d" : "i") + (ofKind < 10 ? "0" : "") + std::to_string(ofKind);
}

} // namespace zhanqi::gomoku
