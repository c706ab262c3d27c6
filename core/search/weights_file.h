#pragma once

#include <span>
#include <string_view>
#include <vector>

namespace zhanqi {

/// One named run of a network's inputs, or one of its layers.
struct NetworkPart {
    /// An input whose meaning changes must get a new name, so that weights trained on the old one are refused.
    std::string_view name;
    int size = 0;
};

/// What a file of weights was trained for, in order.
using NetworkLayout = std::vector<NetworkPart>;

/// A whole cache line, so that the weights after it stay aligned.
inline constexpr std::size_t kWeightsHeaderSize = 64;

/// The first bytes of a file of weights: "ZQWEIGHT", the layout's fingerprint in 16 hexadecimal digits, and zeros. The
/// fingerprint is the 64-bit FNV-1a hash of "name:size;" for each part.
std::vector<unsigned char> weightsHeader(const NetworkLayout& layout);

/// What follows the header. Throws std::invalid_argument if there is none, or it is that of another layout.
std::span<const unsigned char> weightsAfterHeader(std::span<const unsigned char> file, const NetworkLayout& layout);

} // namespace zhanqi
