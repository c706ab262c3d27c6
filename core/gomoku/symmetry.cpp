#include "core/gomoku/symmetry.h"

#include <algorithm>
#include <bitset>

namespace zhanqi::gomoku {

std::vector<int> symmetriesOf(const Grid& grid) {
    std::vector<Point> stones = grid.points();
    std::erase_if(stones, [&](Point point) { return grid.at(point) == Empty; });
    std::vector<int> symmetries;
    for (int symmetry = 0; symmetry < kSymmetryCount; ++symmetry) {
        const auto stays = [&](Point stone) {
            return grid.at(imageOf(stone, symmetry, grid.size())) == grid.at(stone);
        };
        if (std::ranges::all_of(stones, stays)) {
            symmetries.push_back(symmetry);
        }
    }
    return symmetries;
}

std::vector<Point> distinctPoints(const Grid& grid, const std::vector<Point>& points,
                                  const std::vector<Point>& barred) {
    const std::vector<int> symmetries = symmetriesOf(grid);
    std::bitset<kCellCount> covered;
    const auto cover = [&](Point point) {
        for (const int symmetry : symmetries) {
            covered.set(imageOf(point, symmetry, grid.size()));
        }
    };
    std::ranges::for_each(barred, cover);
    std::vector<Point> distinct;
    for (const Point point : points) {
        if (!covered[point]) {
            distinct.push_back(point);
            cover(point);
        }
    }
    return distinct;
}

} // namespace zhanqi::gomoku
