#include "core/gomoku/opening/opening_book.h"

#include "core/gomoku/symmetry.h"
#include "core/gomoku/threats/tactics.h"
#include "core/weights.h"

#include <stdexcept>

namespace zhanqi::gomoku {
namespace {

/// A byte for each stone, and a byte and a 16-bit score for each fifth.
constexpr std::size_t kBookEntryBytes = 4 + 3 * kMostOffers;

NetworkLayout bookLayout() {
    return {{"openingStones", 4}, {"fifthStones", kMostOffers}};
}

/// The least of the position's images, and the symmetry that gives it.
std::pair<FourStones, int> canonical(const FourStones& stones) {
    std::pair least(FourStones{kCellCount}, 0);
    for (int symmetry = 0; symmetry < kSymmetryCount; ++symmetry) {
        FourStones image;
        std::ranges::transform(stones, image.begin(),
                               [&](Point stone) { return imageOf(stone, symmetry, kRenjuSize); });
        if (image[1] > image[3]) {
            std::swap(image[1], image[3]);
        }
        least = std::min(least, {image, symmetry});
    }
    return least;
}

Fifths turned(Fifths fifths, int symmetry) {
    for (RatedMove& fifth : fifths) {
        fifth = {imageOf(fifth.point, symmetry, kRenjuSize), fifth.score};
    }
    return fifths;
}

} // namespace

Fifths searchFifths(const FourStones& stones, const SearchLimits& limits, const std::stop_token& stop) {
    ThreatBoard board(Grid(Rules::Renju, kRenjuSize), Black);
    for (const Point stone : stones) {
        board.play(stone);
    }
    SearchPlan plan{.moves = kMostOffers};
    std::vector<Point> distinct;
    for (const Point point : legalPoints(board)) {
        const bool isNew = std::ranges::none_of(distinct, [&](Point seen) { return areAlike(stones, seen, point); });
        (isNew ? distinct : plan.leftOut).push_back(point);
    }
    TranspositionTable table(tableBytes(limits, kUsualTableBytes));
    Fifths fifths = search(board, plan, limits, table, stop).moves;
    std::ranges::stable_sort(fifths, std::greater(), &RatedMove::score);
    return fifths;
}

OpeningBook::OpeningBook(std::span<const unsigned char> file) {
    const std::span<const unsigned char> body = file.empty() ? file : weightsAfterHeader(file, bookLayout());
    if (body.size() % kBookEntryBytes != 0) {
        throw std::invalid_argument("the book is cut short");
    }
    for (auto byte = body.begin(); byte != body.end();) {
        const auto readPoint = [&] {
            const int index = *byte++;
            return pointAt(index % kRenjuSize, index / kRenjuSize);
        };
        FourStones stones;
        std::ranges::generate(stones, readPoint);
        for (RatedMove& fifth : entries_[stones] = Fifths(kMostOffers)) {
            fifth.point = readPoint();
            fifth.score = static_cast<std::int16_t>(byte[0] | byte[1] << 8U);
            byte += 2;
        }
    }
}

const OpeningBook& OpeningBook::builtIn() {
    static const OpeningBook book(weights::renjuBook());
    return book;
}

Fifths OpeningBook::find(const FourStones& stones) const {
    const auto [key, symmetry] = canonical(stones);
    const auto entry = entries_.find(key);
    return entry == entries_.end() ? Fifths() : turned(entry->second, inverseOf(symmetry));
}

std::vector<RatedMove> OpeningBook::movesAfter(std::span<const Point> stones) const {
    if (stones.size() != 3) {
        return stones.size() == 4 ? find({stones[0], stones[1], stones[2], stones[3]}) : Fifths();
    }
    Grid grid(Rules::Renju, kRenjuSize);
    for (std::size_t at = 0; at < stones.size(); ++at) {
        grid.set(stones[at], static_cast<Colour>(at % 2));
    }
    std::vector<Point> empty = grid.points();
    std::erase_if(empty, [&](Point point) { return grid.at(point) != Empty; });
    std::vector<RatedMove> fourths;
    for (const Point point : distinctPoints(grid, empty)) {
        if (const Fifths fifths = find({stones[0], stones[1], stones[2], point}); !fifths.empty()) {
            fourths.push_back({point, -fifths.front().score});
        }
    }
    std::ranges::stable_sort(fourths, std::greater(), &RatedMove::score);
    fourths.resize(std::min<std::size_t>(fourths.size(), kMostOffers));
    return fourths;
}

void OpeningBook::add(const FourStones& stones, Fifths fifths) {
    const auto [key, symmetry] = canonical(stones);
    entries_[key] = turned(std::move(fifths), symmetry);
}

std::vector<unsigned char> OpeningBook::bytes() const {
    std::vector<unsigned char> file = weightsHeader(bookLayout());
    const auto write = [&](int byte) { file.push_back(static_cast<unsigned char>(byte)); };
    const auto writePoint = [&](Point point) { write(yOf(point) * kRenjuSize + xOf(point)); };
    for (const auto& [stones, fifths] : entries_) {
        std::ranges::for_each(stones, writePoint);
        for (const RatedMove& fifth : fifths) {
            writePoint(fifth.point);
            write(fifth.score);
            write(fifth.score >> 8);
        }
    }
    return file;
}

} // namespace zhanqi::gomoku
