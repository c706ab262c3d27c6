#pragma once

#include <QApplication>
#include <QElapsedTimer>
#include <QTextStream>

namespace zhanqi::test {

/// Times `step`, with the painting that follows it.
inline void measure(const char* name, int count, const std::function<void(int)>& step) {
    std::vector<double> times;
    for (int number = 0; number < count; ++number) {
        QElapsedTimer timer;
        timer.start();
        step(number);
        QApplication::processEvents();
        QApplication::processEvents();
        times.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
    }
    std::ranges::sort(times);
    QTextStream(stdout) << name << ": median " << times[times.size() / 2] << " ms, worst " << times.back() << " ms\n";
}

} // namespace zhanqi::test
