#include "core/gomoku/player/row_share.h"

#include "core/gomoku/gomoku_position.h"

namespace zhanqi::gomoku {

double blackShare(const Snapshot& snapshot) {
    constexpr std::array<double, 6> kRowWorth{0, 1, 6, 24, 80, 80};
    constexpr double kBaseWorth = 150;
    // Having the move counts for something, or the shares would swing to and fro with every stone.
    constexpr double kTempo = 1.5;
    const Grid grid = gridOf(Rules::Freestyle, snapshot);
    std::array<double, 2> worth{};
    for (const Point first : grid.points()) {
        for (const int direction : kDirections) {
            std::array<int, Wall + 1> counts{};
            for (int step = 0; step < 5; ++step) {
                ++counts[grid.at(first + step * direction)];
            }
            for (const Colour colour : {Black, White}) {
                worth[colour] += counts[colour] + counts[Empty] == 5 ? kRowWorth[counts[colour]] : 0;
            }
        }
    }
    for (const Colour colour : {Black, White}) {
        worth[colour] = kBaseWorth + worth[colour] * (colour == snapshot.turn ? kTempo : 1);
    }
    return worth[Black] / (worth[Black] + worth[White]);
}

} // namespace zhanqi::gomoku
