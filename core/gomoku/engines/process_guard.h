#pragma once

#include <QProcess>

namespace zhanqi::gomoku {

/// Makes sure that a process and all its children are killed when this program ends, however it ends: a signal or a
/// crash runs no destructor, and many engines ignore the end of their input.
/// It must be made before the process starts, and changes threads along with it.
class ProcessGuard {
public:
    explicit ProcessGuard(QProcess& guarded);
    /// Kills whatever is left of them.
    void killAll();

private:
#ifdef Q_OS_WIN
    std::shared_ptr<void> job_;
    /// Qt's record of the process that it is starting.
    const Q_PROCESS_INFORMATION* starting_ = nullptr;
#else
    QProcess* watchdog_;
#endif
};

} // namespace zhanqi::gomoku
