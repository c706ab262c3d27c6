#include "core/search/weights_file.h"

#include <cstdint>
#include <stdexcept>
#include <string>

namespace zhanqi {
namespace {

constexpr std::string_view kWeightsMagic = "ZQWEIGHT";

std::string fingerprintOf(const NetworkLayout& layout) {
    constexpr std::uint64_t kFnvOffset = 0xcbf29ce484222325U;
    constexpr std::uint64_t kFnvPrime = 0x100000001b3U;
    std::uint64_t hash = kFnvOffset;
    for (const auto& [name, size] : layout) {
        for (const char letter : std::string(name) + ':' + std::to_string(size) + ';') {
            hash = (hash ^ static_cast<unsigned char>(letter)) * kFnvPrime;
        }
    }
    std::string digits;
    for (int shift = 60; shift >= 0; shift -= 4) {
        digits += "0123456789abcdef"[hash >> shift & 15U];
    }
    return digits;
}

} // namespace

std::vector<unsigned char> weightsHeader(const NetworkLayout& layout) {
    std::string header = std::string(kWeightsMagic) + fingerprintOf(layout);
    header.resize(kWeightsHeaderSize);
    return {header.begin(), header.end()};
}

std::span<const unsigned char> weightsAfterHeader(std::span<const unsigned char> file, const NetworkLayout& layout) {
    const std::string_view text(reinterpret_cast<const char*>(file.data()), file.size());
    if (text.size() < kWeightsHeaderSize || !text.starts_with(kWeightsMagic)) {
        throw std::invalid_argument("this is not a file of weights");
    }
    const std::string expected = fingerprintOf(layout);
    if (!text.substr(kWeightsMagic.size()).starts_with(expected)) {
        throw std::invalid_argument("the weights were trained for other network inputs than this program's, whose "
                                    "fingerprint is " +
                                    expected + "; train them again");
    }
    return file.subspan(kWeightsHeaderSize);
}

} // namespace zhanqi
