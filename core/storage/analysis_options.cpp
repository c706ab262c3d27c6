#include "core/storage/analysis_options.h"

#include <QThread>

namespace zhanqi {

std::vector<int> AnalysisOptions::threadChoices() {
    std::vector<int> choices;
    for (int count = 1; count < QThread::idealThreadCount(); count += std::max(1, count / 2)) {
        choices.push_back(count);
    }
    choices.push_back(0);
    return choices;
}

SearchLimits AnalysisOptions::limits() const {
    return {.time = seconds == 0 ? std::chrono::milliseconds(std::chrono::years(1)) : std::chrono::seconds(seconds),
            .threads = threads == 0 ? QThread::idealThreadCount() : threads,
            .memory = std::int64_t{megabytes} << 20};
}

} // namespace zhanqi
