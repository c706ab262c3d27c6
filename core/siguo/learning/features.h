#pragma once

#include "core/search/weights_file.h"

#include <algorithm>
#include <array>
#include <cstdint>

namespace zhanqi::siguo {

/// The number of a network's input that is switched on.
using Feature = std::uint16_t;

/// An input with a real value.
struct WeightedInput {
    int feature = 0;
    float strength = 0;
};

/// One case out of `Size`. It takes that many inputs, and switches one of them on.
template <int Size> struct OneHot {
    int value = 0;
};

/// A feature cross: one case for every pairing.
template <int A, int B> constexpr OneHot<A * B> operator*(OneHot<A> a, OneHot<B> b) {
    return {a.value * B + b.value};
}

constexpr OneHot<2> whether(bool fact) {
    return {fact ? 1 : 0};
}

template <int Size> constexpr OneHot<Size> clamped(int value) {
    return {std::clamp(value, 0, Size - 1)};
}

/// The bucket of each value from just below the lowest boundary up to the highest.
template <int Lowest, int Highest, int... Boundaries>
inline constexpr auto kBucketTable = [] {
    std::array<std::uint8_t, Highest - Lowest + 2> buckets{};
    for (int value = Lowest - 1; value <= Highest; ++value) {
        buckets[value - Lowest + 1] = static_cast<std::uint8_t>(((value >= Boundaries ? 1 : 0) + ...));
    }
    return buckets;
}();

/// How many of the boundaries the value reaches. Looking it up is quicker than comparing with more than two.
template <int... Boundaries> constexpr OneHot<sizeof...(Boundaries) + 1> bucketed(int value) {
    if constexpr (sizeof...(Boundaries) <= 2) {
        return {((value >= Boundaries ? 1 : 0) + ...)};
    } else {
        constexpr int kLowest = std::min({Boundaries...});
        constexpr int kHighest = std::max({Boundaries...});
        return {kBucketTable<kLowest, kHighest, Boundaries...>[std::clamp(value, kLowest - 1, kHighest) - kLowest + 1]};
    }
}

/// A string literal as a template argument.
template <std::size_t Length> struct InputName {
    constexpr InputName(const char (&name)[Length]) { std::copy_n(name, Length, text); }
    char text[Length]{};
};

/// The name is part of the type, so it costs nothing at run time, and the layout can be read without a position.
template <InputName Name, int Size> struct NamedInput {
    static constexpr NetworkPart kPart{Name.text, Size};
    int value = 0;
};

template <InputName Name, int Size> constexpr NamedInput<Name, Size> named(OneHot<Size> oneHot) {
    return {oneHot.value};
}

/// The feature that each of the inputs switches on.
template <int Unused, class... Inputs> struct Encoding : std::array<Feature, sizeof...(Inputs)> {
    static void addTo(NetworkLayout& layout) { layout.insert(layout.end(), {Inputs::kPart..., {"unused", Unused}}); }
};

/// Gives each input its own run of the network's inputs, in order, from `First` up to `End`.
template <int First, int End, class... Inputs> constexpr auto encodeInputs(Inputs... inputs) {
    constexpr int kUnused = End - First - (Inputs::kPart.size + ...);
    static_assert(kUnused >= 0, "The network has too few inputs.");
    int next = First;
    const auto featureOf = [&next](int size, int value) {
        const int feature = next + value;
        next += size;
        return static_cast<Feature>(feature);
    };
    return Encoding<kUnused, Inputs...>{{featureOf(Inputs::kPart.size, inputs.value)...}};
}

} // namespace zhanqi::siguo
