#include "core/search/parallel.h"

#include <future>
#include <vector>

namespace zhanqi {

void runInParallel(int threads, std::stop_source cancel, const std::function<void(int thread)>& work) {
    const auto cancelIfThrows = [&cancel](const auto& action) {
        try {
            action();
        } catch (...) {
            cancel.request_stop();
            throw;
        }
    };
    // Their destructors wait for the threads, so none outlives an exception.
    std::vector<std::future<void>> helpers;
    cancelIfThrows([&] {
        helpers.reserve(threads > 1 ? threads - 1 : 0);
        for (int thread = 1; thread < threads; ++thread) {
            helpers.push_back(std::async(std::launch::async, [&, thread] { cancelIfThrows([&] { work(thread); }); }));
        }
        work(0);
    });
    for (std::future<void>& helper : helpers) {
        helper.get();
    }
}

} // namespace zhanqi
