#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

namespace zhanqi::siguo {

/// The number of a network's input that is switched on.
using Feature = std::uint16_t;

/// An input that is on to a degree.
struct WeightedInput {
    int feature = 0;
    float strength = 0;
};

/// One answer out of `Size`.
template <int Size> struct OneHot {
    int value = 0;
};

/// Every pairing of two answers.
template <int A, int B> constexpr OneHot<A * B> operator*(OneHot<A> a, OneHot<B> b) {
    return {a.value * B + b.value};
}

constexpr OneHot<2> whether(bool fact) {
    return {fact ? 1 : 0};
}

template <int Size> constexpr OneHot<Size> clamped(int value) {
    return {std::clamp(value, 0, Size - 1)};
}

/// How many of the marks the value reaches.
template <int... Marks> constexpr OneHot<sizeof...(Marks) + 1> bucketed(int value) {
    return {((value >= Marks ? 1 : 0) + ...)};
}

/// Gives each slot its own run of the inputs from `First` to `End`.
template <int First, int End, int... Sizes>
constexpr std::array<Feature, sizeof...(Sizes)> pack(OneHot<Sizes>... answers) {
    static_assert(First + (Sizes + ...) <= End);
    int next = First;
    return {static_cast<Feature>((next += Sizes) - Sizes + answers.value)...};
}

} // namespace zhanqi::siguo
