#include "core/gomoku/player/threat_board.h"

#include "core/gomoku/fouls.h"

namespace zhanqi::gomoku {
namespace {

constexpr std::array<int, TooLong + 1> kShapeWorth{0, 1, 3, 5, 14, 14, 40, 60, 0};
constexpr std::array<int, static_cast<int>(Threat::Five) + 1> kThreatWorth{0, 0, 50, 0, 80, 60, 60};

Threat threatOf(const std::array<int, TooLong + 1>& shapes) {
    if (shapes[Five] > 0) {
        return Threat::Five;
    }
    if (shapes[OpenFour] > 0 || shapes[Four] > 1) {
        return Threat::Unstoppable;
    }
    if (shapes[Four] > 0) {
        return shapes[OpenThree] > 0 ? Threat::FourAndThree : Threat::Four;
    }
    if (shapes[OpenThree] > 0) {
        return shapes[OpenThree] > 1 ? Threat::DoubleThree : Threat::OpenThree;
    }
    return Threat::None;
}

} // namespace

ThreatBoard::ThreatBoard(const Grid& grid)
    : grid_(grid), points_(grid.points()),
      shapes_{shapeTable(grid.needsExactlyFive(Black)), shapeTable(grid.needsExactlyFive(White))} {
    for (const Point point : points_) {
        for (const Colour colour : {Black, White}) {
            for (std::size_t line = 0; line < kDirections.size(); ++line) {
                for (std::size_t place = 0; place < kOffsets.size(); ++place) {
                    const Colour seen = grid.at(point + kOffsets[place] * kDirections[line]);
                    const Digit digit = seen == colour ? Own : Blocked;
                    keys_[point][colour][line] += seen == Empty ? 0 : digit * kDigitWeights[place];
                }
            }
        }
        rate(point);
    }
}

void ThreatBoard::place(Point point, Colour colour) {
    grid_.set(point, colour);
    spread(point, colour, 1);
}

void ThreatBoard::remove(Point point) {
    const Colour colour = grid_.at(point);
    grid_.set(point, Empty);
    spread(point, colour, -1);
}

void ThreatBoard::spread(Point point, Colour colour, int sign) {
    rate(point);
    for (std::size_t line = 0; line < kDirections.size(); ++line) {
        for (std::size_t place = 0; place < kOffsets.size(); ++place) {
            const Point watcher = point - kOffsets[place] * kDirections[line];
            if (grid_.at(watcher) == Wall) {
                continue;
            }
            bool changed = false;
            for (const Colour viewer : {Black, White}) {
                std::uint16_t& key = keys_[watcher][viewer][line];
                const Shape before = shapes_[viewer][key];
                key += sign * (viewer == colour ? Own : Blocked) * kDigitWeights[place];
                changed = changed || shapes_[viewer][key] != before;
            }
            if (changed && grid_.at(watcher) == Empty) {
                rate(watcher);
            }
        }
    }
}

ThreatBoard::Rating ThreatBoard::ratingOf(Point point, Colour colour) const {
    std::array<int, TooLong + 1> shapes{};
    int worth = 0;
    int lines = 0;
    for (const std::uint16_t key : keys_[point][colour]) {
        const Shape shape = shapes_[colour][key];
        ++shapes[shape];
        worth += kShapeWorth[shape];
        lines += shape >= OpenTwo ? 1 : 0;
    }
    Rating rating{.threat = threatOf(shapes)};
    rating.mayBeFoul = grid_.hasFouls(colour) && rating.threat != Threat::Five &&
                       (shapes[TooLong] > 0 || shapes[OpenThree] > 1 || rating.threat == Threat::Unstoppable);
    // Lines that cross are worth more together than apart.
    worth += (lines > 1 ? worth / 2 : 0) + kThreatWorth[static_cast<int>(rating.threat)];
    rating.worth = static_cast<std::int16_t>(rating.mayBeFoul && shapes[OpenFour] == 0 ? worth / 8 : worth);
    return rating;
}

void ThreatBoard::rate(Point point) {
    for (const Colour colour : {Black, White}) {
        const Rating now = grid_.at(point) == Empty ? ratingOf(point, colour) : Rating{};
        const Rating before = std::exchange(ratings_[point][colour], now);
        prospects_[colour] += now.worth - before.worth;
        --counts_[colour][static_cast<int>(before.threat)];
        ++counts_[colour][static_cast<int>(now.threat)];
    }
}

bool ThreatBoard::isFoul(Point point, Colour colour) const {
    return ratings_[point][colour].mayBeFoul && foulAt(grid_, point);
}

} // namespace zhanqi::gomoku
