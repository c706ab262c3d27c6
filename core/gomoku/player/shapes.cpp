#include "core/gomoku/player/shapes.h"

#include <algorithm>
#include <vector>

namespace zhanqi::gomoku {
namespace {

constexpr int kKeyCount = 3 * kDigitWeights.back();

int digitOf(int key, int place) {
    return key / kDigitWeights[place] % 3;
}

int rowLength(int key) {
    int length = 1;
    for (int place = 4; place >= 0 && digitOf(key, place) == Own; --place) {
        ++length;
    }
    for (int place = 5; place < std::ssize(kOffsets) && digitOf(key, place) == Own; ++place) {
        ++length;
    }
    return length;
}

/// Adding a stone raises the key, so going down finds each shape from those already known.
std::vector<Shape> buildTable(bool exactlyFive) {
    std::vector<Shape> table(kKeyCount);
    for (int key = kKeyCount - 1; key >= 0; --key) {
        if (const int length = rowLength(key); length >= 5) {
            table[key] = length > 5 && exactlyFive ? TooLong : Five;
            continue;
        }
        int fives = 0;
        Shape best = Nothing;
        for (int place = 0; place < std::ssize(kOffsets); ++place) {
            const Shape next = digitOf(key, place) == Vacant ? table[key + kDigitWeights[place]] : Nothing;
            fives += next == Five ? 1 : 0;
            best = next == TooLong ? best : std::max(best, next);
        }
        if (fives > 0) {
            table[key] = fives > 1 ? OpenFour : Four;
        } else if (best >= Three) {
            table[key] = static_cast<Shape>(best - 2);
        }
    }
    return table;
}

} // namespace

std::span<const Shape> shapeTable(bool exactlyFive) {
    if (exactlyFive) {
        static const std::vector<Shape> exact = buildTable(true);
        return exact;
    }
    static const std::vector<Shape> free = buildTable(false);
    return free;
}

} // namespace zhanqi::gomoku
