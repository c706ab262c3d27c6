#include "core/gomoku/gomoku_symmetries.h"

#include "core/gomoku/gomoku_position.h"
#include "core/gomoku/stone_set_up.h"
#include "core/gomoku/symmetry.h"

namespace zhanqi::gomoku {
namespace {

/// The position that is looked up, with the moves that it took.
struct SoughtPosition {
    Grid grid;
    Colour first;
    int stones = 0;
    int passes = 0;
    /// Those of the set-up stones.
    std::vector<int> symmetries;
};

struct Transpositions {
    std::vector<Twin> twins;
    std::vector<Move> moves;
};

enum class Lookup { Twins, TwinsAndMoves };

/// Nothing for a position that only the same entries can give.
std::optional<SoughtPosition> positionAfter(const Start& start, std::span<const Move> line) {
    GomokuPosition position(start);
    const std::vector<int> ofSetUp = symmetriesOf(position.grid());
    for (const Move& move : line) {
        position.play(move);
    }
    const bool isGivenUp = position.turn() == kNoSeat && !line.empty() && !line.back().namesPoint();
    if (!position.opening().isOver() || isGivenUp) {
        return std::nullopt;
    }
    return SoughtPosition{position.grid(), static_cast<Colour>(start.first),
                          static_cast<int>(std::ranges::count(line, Move::Type::Play, &Move::type)),
                          static_cast<int>(std::ranges::count(line, Move::pass())), ofSetUp};
}

/// It needs no index. A line can reach the position only by that position's own stones, so the walk leaves the tree at
/// any other, and sees a few thousand nodes of millions. To find the moves that lead into the tree, one other
/// stone of the mover's is let through.
void walkTree(const MoveTree& tree, const SoughtPosition& sought, int symmetry, Lookup lookup, Transpositions& found) {
    struct Visit {
        MoveTree::Node node;
        int stones = 0;
        int passes = 0;
        Point extra = kNoPoint;
    };
    const Colour mover = (sought.stones + sought.passes) % 2 == 0 ? sought.first : other(sought.first);
    std::vector<Visit> pending{{MoveTree::kRoot}};
    // Breadth first, so that moves are found in the tree's own order.
    for (std::size_t next = 0; next < pending.size(); ++next) {
        const Visit visit = pending[next];
        const bool isThere = visit.stones == sought.stones && visit.passes == sought.passes;
        if (isThere && visit.extra != kNoPoint) {
            found.moves.push_back(Move::place(visit.extra));
            continue;
        }
        if (isThere) {
            found.twins.push_back({visit.node, symmetry});
        }
        const int played = visit.stones + visit.passes + (visit.extra == kNoPoint ? 0 : 1);
        const Colour turn = played % 2 == 0 ? sought.first : other(sought.first);
        for (auto child = tree.firstChild(visit.node); child != MoveTree::kNone; child = tree.nextSibling(child)) {
            const Move move = tree.move(child);
            const Point point = imageOf(move.to, symmetry, sought.grid.size());
            const Colour there = move.type == Move::Type::Play ? sought.grid.at(point) : Wall;
            if (move.isChoice()) {
                pending.push_back({child, visit.stones, visit.passes, visit.extra});
            } else if (move == Move::pass() && visit.passes < sought.passes) {
                pending.push_back({child, visit.stones, visit.passes + 1, visit.extra});
            } else if (there == turn) {
                pending.push_back({child, visit.stones + 1, visit.passes, visit.extra});
            } else if (lookup == Lookup::TwinsAndMoves && there == Empty && turn == mover && visit.extra == kNoPoint) {
                pending.push_back({child, visit.stones, visit.passes, point});
            }
        }
    }
}

Transpositions lookUp(const MoveTree& tree, const SoughtPosition& sought, Lookup lookup) {
    Transpositions found;
    for (const int symmetry : sought.symmetries) {
        walkTree(tree, sought, symmetry, lookup, found);
    }
    return found;
}

class GomokuSymmetries final : public Symmetries {
    std::optional<int> symmetryOf(Turning turning) const override {
        return std::array<int, 3>{SwapsAxes | MirrorsUp, MirrorsAcross, MirrorsUp}[static_cast<int>(turning)];
    }

    int inverse(int symmetry) const override { return inverseOf(symmetry); }

    std::function<Point(Point)> mapping(const Start& start, int symmetry) const override {
        return [symmetry, size = sizeOf(start)](Point point) { return imageOf(point, symmetry, size); };
    }

    Start startImage(const Start& start, int symmetry) const override {
        Stones stones = stonesOf(start);
        for (std::vector<Point>& points : stones) {
            std::ranges::transform(points, points.begin(), mapping(start, symmetry));
        }
        Start turned = start;
        setStones(turned, stones);
        return turned;
    }

    std::vector<Twin> twinsOf(const Start& start, const MoveTree& tree, std::span<const Move> line) const override {
        const std::optional<SoughtPosition> sought = positionAfter(start, line);
        return sought ? lookUp(tree, *sought, Lookup::Twins).twins : Symmetries::twinsOf(start, tree, line);
    }

    std::vector<Move> movesInto(const Start& start, const MoveTree& tree, std::span<const Move> line) const override {
        const std::optional<SoughtPosition> sought = positionAfter(start, line);
        return sought ? lookUp(tree, *sought, Lookup::TwinsAndMoves).moves : std::vector<Move>();
    }
};

} // namespace

const Symmetries& symmetries() {
    static const GomokuSymmetries square;
    return square;
}

} // namespace zhanqi::gomoku
