#include "core/gomoku/threats/shapes.h"

#include <algorithm>

namespace zhanqi::gomoku {
namespace {

/// One colour's view of a side has a digit in base 3 for each point, the nearest lowest.
enum Digit { Vacant, Own, Blocked };
constexpr int kViewCount = 243;
constexpr int kShapeCount = static_cast<int>(Shape::Barred) + 1;

struct View {
    /// Own stones next to the point, unbroken.
    int row = 0;
    /// What a stone on each vacant point that is not cut off adds to the view's number.
    std::vector<int> additions;
};

View viewNumbered(int number) {
    View view;
    for (int weight = 1; weight < kViewCount && number / weight % 3 != Blocked; weight *= 3) {
        if (number / weight % 3 == Vacant) {
            view.additions.push_back(weight);
        } else if (view.additions.empty()) {
            ++view.row;
        }
    }
    return view;
}

int viewOfSide(int side, Colour colour) {
    int view = 0;
    for (int weight = 1; weight < kViewCount; weight *= 3) {
        const int seen = side == 0 ? Wall : (side - 1) % 3;
        side = side == 0 ? 0 : (side - 1) / 3;
        const Digit stone = seen == colour ? Own : Blocked;
        view += weight * (seen == Empty ? Vacant : stone);
    }
    return view;
}

/// The shapes that one more stone can give.
struct NextShapes {
    int fives = 0;
    Shape best = Shape::Nothing;

    void add(Shape shape) {
        fives += shape == Shape::Five ? 1 : 0;
        best = shape == Shape::Barred ? best : std::max(best, shape);
    }
};

Shape shapeOf(int row, const NextShapes& next, bool exactlyFive, bool fouls) {
    if (row > 5 && exactlyFive) {
        return fouls ? Shape::Barred : Shape::Nothing;
    }
    if (row >= 5) {
        return Shape::Five;
    }
    if (next.fives > 1) {
        return fouls && row < 4 ? Shape::Barred : Shape::OpenFour;
    }
    if (next.fives == 1) {
        return Shape::Four;
    }
    return next.best >= Shape::Three ? static_cast<Shape>(static_cast<int>(next.best) - 2) : Shape::Nothing;
}

/// By the views before and after. Adding a stone raises a view's number, so going down finds each from those known.
std::vector<Shape> shapesByViews(bool exactlyFive, bool fouls) {
    std::vector<View> views;
    for (int number = 0; number < kViewCount; ++number) {
        views.push_back(viewNumbered(number));
    }
    std::vector<Shape> shapes(std::size_t{kViewCount} * kViewCount);
    for (int before = kViewCount - 1; before >= 0; --before) {
        for (int after = before; after >= 0; --after) {
            NextShapes next;
            for (const int addition : views[before].additions) {
                next.add(shapes[(before + addition) * kViewCount + after]);
            }
            for (const int addition : views[after].additions) {
                next.add(shapes[before * kViewCount + after + addition]);
            }
            shapes[before * kViewCount + after] = shapes[after * kViewCount + before] =
                shapeOf(views[before].row + 1 + views[after].row, next, exactlyFive, fouls);
        }
    }
    return shapes;
}

Threat threatOf(const std::array<int, kShapeCount>& counts, bool fouls) {
    const auto count = [&](Shape shape) { return counts[static_cast<int>(shape)]; };
    const int fours = count(Shape::Four) + count(Shape::OpenFour);
    if (count(Shape::Five) > 0) {
        return Threat::Five;
    }
    if (fouls && (count(Shape::Barred) > 0 || fours > 1)) {
        return Threat::Foul;
    }
    if (count(Shape::OpenFour) > 0 || fours > 1) {
        return Threat::Unstoppable;
    }
    if (fours > 0 && count(Shape::OpenThree) > 0) {
        return Threat::FourAndThree;
    }
    if (fours > 0) {
        return count(Shape::Three) > 0 ? Threat::LinkedFour : Threat::Four;
    }
    if (count(Shape::OpenThree) > 0) {
        return count(Shape::OpenThree) > 1 ? Threat::DoubleThree : Threat::OpenThree;
    }
    return Threat::None;
}

/// By four shapes, in four bits each.
std::vector<Threat> threatsByShapes(bool fouls) {
    std::vector<Threat> threats(1U << 16U);
    for (int number = 0; number < kShapeCount * kShapeCount * kShapeCount * kShapeCount; ++number) {
        std::array<int, kShapeCount> counts{};
        int key = 0;
        for (int direction = 0, rest = number; direction < kDirectionCount; ++direction, rest /= kShapeCount) {
            ++counts[rest % kShapeCount];
            key = key * 16 + rest % kShapeCount;
        }
        threats[key] = threatOf(counts, fouls);
    }
    return threats;
}

} // namespace

struct ShapeTable::Storage {
    explicit Storage(Rules rules);

    std::vector<std::uint8_t> pairs;
    std::array<std::vector<Threat>, 2> threats;
};

ShapeTable::Storage::Storage(Rules rules) : pairs(std::size_t{kSides} * kSides) {
    const Grid grid(rules, kRenjuSize);
    for (const Colour colour : {Black, White}) {
        const std::vector<Shape> shapes = shapesByViews(grid.needsExactlyFive(colour), grid.hasFouls(colour));
        std::array<int, kSides> views{};
        for (int side = 0; side < kSides; ++side) {
            views[side] = viewOfSide(side, colour);
        }
        auto pair = pairs.begin();
        for (const int before : views) {
            for (const int after : views) {
                *pair++ |= static_cast<unsigned>(shapes[before * kViewCount + after]) << 4 * colour;
            }
        }
        threats[colour] = threatsByShapes(grid.hasFouls(colour));
    }
}

ShapeTable::ShapeTable(const Storage& storage)
    : pairs_(storage.pairs.data()), threats_{storage.threats[Black].data(), storage.threats[White].data()} {}

ShapeTable ShapeTable::of(Rules rules) {
    if (rules == Rules::Freestyle) {
        static const Storage freestyle(rules);
        return ShapeTable(freestyle);
    }
    if (rules == Rules::Standard) {
        static const Storage standard(rules);
        return ShapeTable(standard);
    }
    static const Storage renju(rules);
    return ShapeTable(renju);
}

} // namespace zhanqi::gomoku
