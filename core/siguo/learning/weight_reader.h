#pragma once

#include "core/siguo/learning/kernels.h"

#include <stdexcept>

namespace zhanqi::siguo {

/// Reads weights one after another. Each is stored as a little-endian 16-bit count.
class WeightReader {
public:
    /// A weight that is a real number counts these.
    static constexpr float kQuantum = 1.0F / 2048;

    /// Throws std::invalid_argument unless there are just so many weights.
    WeightReader(std::span<const unsigned char> bytes, std::size_t count) : next_(bytes.data()) {
        if (bytes.size() != 2 * count) {
            throw std::invalid_argument(bytes.size() < 2 * count ? "the weights are cut short"
                                                                 : "there are too many weights");
        }
    }

    void read(std::vector<float>& part) {
        std::ranges::generate(part, [this] { return kQuantum * static_cast<float>(count()); });
    }
    void read(Row& row) {
        std::ranges::generate(row, [this] { return count(); });
    }

private:
    std::int16_t count() {
        next_ += 2;
        return static_cast<std::int16_t>(next_[-2] | next_[-1] << 8U);
    }

    const unsigned char* next_;
};

} // namespace zhanqi::siguo
