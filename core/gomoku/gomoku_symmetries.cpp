#include "core/gomoku/gomoku_symmetries.h"

#include "core/gomoku/canonical_positions.h"
#include "core/gomoku/gomoku_position.h"
#include "core/gomoku/stone_set_up.h"
#include "core/gomoku/symmetry.h"
#include "core/gomoku/unclaimed_fouls.h"

#include <ranges>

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

/// How far a line has come towards the position, under one symmetry.
struct Approach {
    int symmetry = 0;
    int stones = 0;
    int passes = 0;
    /// A stone of the mover's that the position does not have.
    Point extra = kNoPoint;
};

/// Nothing if the line can no longer reach the position.
std::optional<Approach> advance(Approach approach, const Move& move, const SoughtPosition& sought, Lookup lookup) {
    if (move.isChoice()) {
        return approach;
    }
    if (move == Move::pass()) {
        return ++approach.passes <= sought.passes ? std::optional(approach) : std::nullopt;
    }
    if (move.type != Move::Type::Play) {
        return std::nullopt;
    }
    const auto colourAfter = [&](int moves) { return moves % 2 == 0 ? sought.first : other(sought.first); };
    const Colour turn = colourAfter(approach.stones + approach.passes + (approach.extra == kNoPoint ? 0 : 1));
    const Point point = imageOf(move.to, approach.symmetry, sought.grid.size());
    if (sought.grid.at(point) == turn) {
        ++approach.stones;
        return approach;
    }
    if (lookup == Lookup::TwinsAndMoves && approach.extra == kNoPoint && sought.grid.at(point) == Empty &&
        turn == colourAfter(sought.stones + sought.passes)) {
        approach.extra = point;
        return approach;
    }
    return std::nullopt;
}

/// It needs no index. A line can reach the position only by that position's own stones, so the walk leaves the tree at
/// any other. To find the moves that lead into the tree, one other stone of the mover's is let through. All symmetries
/// share one walk, since in a large tree it is reaching a node that takes the time.
Transpositions lookUp(const MoveTree& tree, const SoughtPosition& sought, Lookup lookup) {
    struct Visit {
        MoveTree::Node node;
        std::vector<Approach> approaches;
    };
    std::deque<Visit> pending{{MoveTree::kRoot, {}}};
    for (const int symmetry : sought.symmetries) {
        pending.front().approaches.push_back({symmetry});
    }
    const auto hasArrived = [&](const Approach& one) {
        return one.stones == sought.stones && one.passes == sought.passes;
    };
    Transpositions found;
    // Breadth first, so that moves are found in the tree's own order.
    for (; !pending.empty(); pending.pop_front()) {
        auto& [node, approaches] = pending.front();
        for (const Approach& approach : approaches | std::views::filter(hasArrived)) {
            if (approach.extra == kNoPoint) {
                found.twins.push_back({node, approach.symmetry});
            } else {
                found.moves.push_back(Move::place(approach.extra));
            }
        }
        std::erase_if(approaches, [&](const Approach& one) { return hasArrived(one) && one.extra != kNoPoint; });
        for (auto child = tree.firstChild(node); child != MoveTree::kNone && !approaches.empty();
             child = tree.nextSibling(child)) {
            const Move move = tree.move(child);
            std::vector<Approach> onward;
            for (const Approach& approach : approaches) {
                if (const std::optional<Approach> next = advance(approach, move, sought, lookup)) {
                    onward.push_back(*next);
                }
            }
            if (!onward.empty()) {
                pending.push_back({child, std::move(onward)});
            }
        }
    }
    std::ranges::stable_sort(found.twins, {}, &Twin::symmetry);
    return found;
}

class GomokuSymmetries final : public Symmetries {
    std::optional<int> symmetryOf(Turning turning) const override {
        return std::array<int, 3>{SwapsAxes | MirrorsUp, MirrorsAcross, MirrorsUp}[static_cast<int>(turning)];
    }

    int count() const override { return kSymmetryCount; }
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
        if (std::vector<UnclaimedFoul> fouls = unclaimedFoulsOf(start); !fouls.empty()) {
            for (UnclaimedFoul& foul : fouls) {
                foul.point = mapping(start, symmetry)(foul.point);
            }
            setUnclaimedFouls(turned, fouls);
        }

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

    std::vector<CanonicalPosition> positionsAlong(const Start& start, std::span<const Move> line) const override {
        return canonicalPositions(start, line);
    }
};

} // namespace

const Symmetries& symmetries() {
    static const GomokuSymmetries square;
    return square;
}

} // namespace zhanqi::gomoku
