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
    Distances nearestRival(Seat seat) const;

private:
    std::array<Distances, kSeatCount> nearest_;
};

/// What one kingdom's moves would add to its territory, if they felled nothing. It keeps a reference to the field.
class TerritoryGains {
public:
    TerritoryGains(const Field& field, Seat seat);

    /// Quickest when the steps of one piece, or of one rider and carrier, come together.
    int of(Step step);

private:
    const Field& field_;
    Seat seat_;
    Territory::Distances rival_;
    int held_;
    /// The last step asked about, and the distances of the pieces that it leaves standing.
    Step last_;
    Territory::Distances rest_{};
};

} // namespace zhanqi::sanguo
