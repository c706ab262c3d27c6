#pragma once

#include <functional>
#include <stop_token>

namespace zhanqi {

/// Calls `work` with each number below `threads`, all at once, and waits for every call. Number 0 always runs, on the
/// calling thread. If a call throws or a thread cannot start, it requests a stop on `cancel`, so that the other calls
/// can give up, and throws that exception when they have returned.
void runInParallel(int threads, std::stop_source cancel, const std::function<void(int thread)>& work);

} // namespace zhanqi
