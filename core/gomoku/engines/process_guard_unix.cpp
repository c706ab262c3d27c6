#include "core/gomoku/engines/process_guard.h"

#include <unistd.h>

namespace zhanqi::gomoku {

ProcessGuard::ProcessGuard(QProcess& guarded) : watchdog_(new QProcess(&guarded)) {
    // Each gets a process group of its own: the engine so that one kill takes its children too, and the watchdog so
    // that Ctrl+C does not reach it.
    for (QProcess* process : {&guarded, watchdog_}) {
        process->setChildProcessModifier([] { setpgid(0, 0); });
    }
    // The system closes the watchdog's input when we end, which is its signal to kill.
    watchdog_->start("/bin/sh", {"-c", R"(read -r group && { read -r _; kill -s KILL -- "-$group"; })"});
    watchdog_->waitForStarted();
    QObject::connect(&guarded, &QProcess::started, watchdog_, [&guarded, watchdog = watchdog_] {
        watchdog->write(QByteArray::number(guarded.processId()) + '\n');
        watchdog->waitForBytesWritten();
    });
}

void ProcessGuard::killAll() {
    watchdog_->closeWriteChannel();
    watchdog_->waitForFinished();
}

} // namespace zhanqi::gomoku
