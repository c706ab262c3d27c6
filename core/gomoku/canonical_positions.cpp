#include "core/gomoku/canonical_positions.h"

#include "core/game/random.h"
#include "core/gomoku/stone_set_up.h"
#include "core/gomoku/symmetry.h"

namespace zhanqi::gomoku {
namespace {

/// Zobrist keys of one position in all its orientations. The least of them is the canonical one.
class OrientedKeys {
public:
    explicit OrientedKeys(int size) : size_(size) {}

    void add(Point point, Colour colour) {
        for (int symmetry = 0; symmetry < kSymmetryCount; ++symmetry) {
            keys_[symmetry] ^= Random(colour, imageOf(point, symmetry, size_)).next();
        }
    }

    CanonicalPosition canonical(Colour turn) const {
        const std::uint64_t least = std::ranges::min(keys_);
        // Mixed again, since the least of eight numbers is not evenly spread.
        CanonicalPosition position{Random(least, 2 * size_ + turn).next(), 0};
        for (int symmetry = 0; symmetry < kSymmetryCount; ++symmetry) {
            position.symmetries |= keys_[symmetry] == least ? 1U << symmetry : 0;
        }
        return position;
    }

private:
    int size_;
    std::array<std::uint64_t, kSymmetryCount> keys_{};
};

} // namespace

std::vector<CanonicalPosition> canonicalPositions(const Start& start, std::span<const Move> line) {
    OrientedKeys keys(sizeOf(start));
    const Stones stones = stonesOf(start);
    for (const Colour colour : {Black, White}) {
        for (const Point point : stones[colour]) {
            keys.add(point, colour);
        }
    }
    auto turn = static_cast<Colour>(start.first);
    std::vector positions{keys.canonical(turn)};
    for (const Move& move : line) {
        if (move.type == Move::Type::Play) {
            keys.add(move.to, turn);
        }
        if (move.type == Move::Type::Play || move.type == Move::Type::Pass) {
            turn = other(turn);
        }
        positions.push_back(keys.canonical(turn));
    }
    return positions;
}

} // namespace zhanqi::gomoku
