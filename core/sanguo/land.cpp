#include "core/sanguo/land.h"

namespace zhanqi::sanguo {

const Land::Table Land::kAround = [] {
    constexpr unsigned kBitsOfWord = 64;
    Table table{};
    unsigned bit = 0;
    for (const Point point : pointsUpTo(Terrain::Field)) {
        for (Point centre = 0; centre < kCellCount; ++centre) {
            for (int reach = distance(centre, point); reach <= kLongestReach; ++reach) {
                table[centre][reach].words_[bit / kBitsOfWord] |= std::uint64_t{1} << bit % kBitsOfWord;
            }
        }
        ++bit;
    }
    return table;
}();

const Land Land::kWholeField = [] {
    Land all;
    for (const Point point : pointsUpTo(Terrain::Field)) {
        all = all | around(point, 0);
    }
    return all;
}();

std::vector<Point> Land::points() const {
    static const std::vector<Point> field = pointsUpTo(Terrain::Field);
    std::vector<Point> points;
    std::ranges::copy_if(field, std::back_inserter(points), [this](Point point) { return contains(point); });
    return points;
}

} // namespace zhanqi::sanguo
