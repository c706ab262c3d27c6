#pragma once

#include "core/gomoku/grid.h"

#include <bit>

namespace zhanqi::gomoku {

inline constexpr int kMostPoints = kLargestSize * kLargestSize;

/// Points in the order in which they were added, with no allocation.
class PointList {
public:
    void add(Point point) { points_[size_++] = static_cast<std::int16_t>(point); }
    int size() const { return size_; }
    bool empty() const { return size_ == 0; }
    Point operator[](int index) const { return points_[index]; }
    const std::int16_t* begin() const { return points_.data(); }
    const std::int16_t* end() const { return points_.data() + size_; }

private:
    int size_ = 0;
    std::array<std::int16_t, kMostPoints> points_;
};

/// A bit for each point.
class PointSet {
public:
    bool empty() const { return usedRows_ == 0; }
    bool contains(Point point) const { return (rows_[rowOf(point)] & bitOf(point)) != 0; }

    void insert(Point point) {
        rows_[rowOf(point)] |= bitOf(point);
        usedRows_ |= 1U << rowOf(point);
    }

    void erase(Point point) {
        rows_[rowOf(point)] &= ~bitOf(point);
        usedRows_ &= ~((rows_[rowOf(point)] == 0 ? 1U : 0U) << rowOf(point));
    }

    /// Both require a point in the set.
    Point first() const {
        const int row = std::countr_zero(usedRows_);
        return row * kStride + std::countr_zero(rows_[row]);
    }

    bool hasSeveral() const {
        const std::uint32_t row = rows_[std::countr_zero(usedRows_)];
        return ((usedRows_ & (usedRows_ - 1)) | (row & (row - 1))) != 0;
    }

    template <class Visit> void forEach(Visit visit) const {
        for (std::uint32_t used = usedRows_; used != 0; used &= used - 1) {
            const int row = std::countr_zero(used);
            for (std::uint32_t bits = rows_[row]; bits != 0; bits &= bits - 1) {
                visit(row * kStride + std::countr_zero(bits));
            }
        }
    }

private:
    static unsigned rowOf(Point point) { return static_cast<unsigned>(point) / kStride; }
    static std::uint32_t bitOf(Point point) { return 1U << static_cast<unsigned>(point) % kStride; }

    std::uint32_t usedRows_ = 0;
    std::array<std::uint32_t, kStride> rows_{};
};

} // namespace zhanqi::gomoku
