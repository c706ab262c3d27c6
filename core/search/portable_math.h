#pragma once

#include <cmath>

/// The float functions of two C libraries differ in the last bit for some inputs, which is enough to change a search.
/// A double result rounded to float is the same on both but for about one input in 2^28.
namespace zhanqi {

inline float portableExp(float x) {
    return static_cast<float>(std::exp(static_cast<double>(x)));
}

inline float portableLog(float x) {
    return static_cast<float>(std::log(static_cast<double>(x)));
}

} // namespace zhanqi
