#pragma once

#include "core/game/player.h"

#include <array>

namespace zhanqi {

/// How much a live analysis shows, and what it may take.
struct AnalysisOptions {
    static constexpr std::array kLines{1, 2, 3, 5, 8, 12, 20};
    /// 0 is endless.
    static constexpr std::array kSeconds{1, 5, 30, 120, 600, 0};
    static constexpr std::array kMegabytes{16, 64, 256, 1024, 4096};
    /// 0 is one for each core.
    static std::vector<int> threadChoices();

    int lines = 3;
    /// By default it comes to rest, so that a window left open does not keep the processor busy.
    int seconds = 30;
    int threads = 0;
    int megabytes = 64;

    SearchLimits limits() const;
};

} // namespace zhanqi
