#pragma once

#include "core/game/random.h"
#include "core/search/parallel.h"

#include <atomic>

namespace zhanqi::siguo {

/// Calls `work` for each number below `count`, with a generator that depends only on the seed and the number.
inline void forEachNumber(std::size_t count, int threads, std::uint64_t seed,
                          const std::function<void(std::size_t, Random&)>& work) {
    std::atomic<std::size_t> next = 0;
    const std::stop_source failed;
    runInParallel(threads, failed, [&](int /*thread*/) {
        for (std::size_t number = next++; number < count && !failed.stop_requested(); number = next++) {
            Random random(seed, number);
            work(number, random);
        }
    });
}

} // namespace zhanqi::siguo
