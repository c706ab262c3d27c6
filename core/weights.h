#pragma once

#include <span>

/// The files of resources/weights, compiled in.
namespace zhanqi::weights {

std::span<const unsigned char> siguo();
std::span<const unsigned char> sanguo();
std::span<const unsigned char> gomoku();
std::span<const unsigned char> gomokuPeople();
std::span<const unsigned char> renjuBook();

} // namespace zhanqi::weights
