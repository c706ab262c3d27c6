#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace zhanqi::siguo {

/// A steady computer keeps near to people's play. A bold one gives up a little to attack.
enum class Style : std::uint8_t { Steady, Bold };

inline constexpr std::array<std::string_view, 2> kStyleNames{"steady", "bold"};
inline constexpr int kLowestStyledLevel = 3;

constexpr Style styleNamed(std::string_view name) {
    return name == kStyleNames[static_cast<int>(Style::Bold)] ? Style::Bold : Style::Steady;
}

} // namespace zhanqi::siguo
