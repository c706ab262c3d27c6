#pragma once

#include "core/sanguo/player/network.h"

namespace zhanqi::sanguo {

/// A network for each of the four rules, and two more for land that belongs to the nearest piece. Their file is the
/// header of core/search/weights_file.h, and then each network's rows and spreads in 4096ths, as 16-bit little-endian
/// integers.
class Weights {
public:
    static const Weights& builtIn();
    /// Throws std::invalid_argument.
    static Weights parse(std::span<const unsigned char> file);
    std::vector<unsigned char> bytes() const;

    Network& of(Mode mode) { return networks_[indexOf(mode)]; }
    const Network& of(Mode mode) const { return networks_[indexOf(mode)]; }
    bool operator==(const Weights&) const = default;

private:
    static int indexOf(Mode mode) { return (mode.mobile ? 2 : mode.isByNearest() ? 4 : 0) + (mode.hidden ? 1 : 0); }

    std::array<Network, 6> networks_;
};

} // namespace zhanqi::sanguo
