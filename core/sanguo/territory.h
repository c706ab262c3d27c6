#pragma once

#include "core/sanguo/field.h"

namespace zhanqi::sanguo {

/// How far each kingdom's nearest piece is from each point of the field.
class Territory {
public:
    /// Padded to a whole number of vector registers, with entries that are the same for everyone.
    using Distances = std::array<std::uint8_t, 224>;

    explicit Territory(const Field& field);
    /// After that seat's pieces have changed.
    void update(const Field& field, Seat seat);

    std::array<int, kSeatCount> sizes() const;
    /// Sorted.
    std::vector<std::pair<Point, Seat>> holdings() const;

private:
    std::array<Distances, kSeatCount> nearest_;
};

} // namespace zhanqi::sanguo
