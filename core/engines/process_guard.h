#pragma once

#include <QProcess>

namespace zhanqi::gomoku {

/// Makes sure that a process and all its children are killed when this program ends, however it ends: a signal or a
/// crash runs no destructor, and many engines ignore the end of their input. It does nothing except on Unix.
/// It must be made before the process starts, and changes threads along with it.
class ProcessGuard {
public:
    explicit ProcessGuard(QProcess& guarded);
    /// Kills whatever is left of them.
    void killAll();

private:
    QProcess* watchdog_;
};

} // namespace zhanqi::gomoku
