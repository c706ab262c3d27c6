#pragma once

#include "core/sanguo/field.h"

namespace zhanqi::sanguo {

/// How far each kingdom's nearest piece is from each point of the field.
class Territory {
public:
    explicit Territory(const Field& field);

    std::array<int, kSeatCount> sizes() const;
    /// Sorted.
    std::vector<std::pair<Point, Seat>> holdings() const;
    /// The points that one more piece of that seat, on `point`, would add to what it holds.
    int gain(Seat seat, Point point) const;

    /// Padded to a whole number of vector registers, with entries that are the same for everyone.
    using Distances = std::array<std::uint8_t, 224>;

private:
    Distances nearestRival(Seat seat) const;

    std::array<Distances, kSeatCount> nearest_;
};

} // namespace zhanqi::sanguo
