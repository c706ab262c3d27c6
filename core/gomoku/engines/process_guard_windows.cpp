#include "core/gomoku/engines/process_guard.h"

#include <qt_windows.h>

namespace zhanqi::gomoku {

ProcessGuard::ProcessGuard(QProcess& guarded) : job_(CreateJobObjectW(nullptr, nullptr), CloseHandle) {
    // The system closes the job when we end. An engine that crashes ends at once, and does not wait behind a dialog.
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    SetInformationJobObject(job_.get(), JobObjectExtendedLimitInformation, &limits, sizeof limits);
    // It is held until it is in the job, so that no child can be born outside.
    guarded.setCreateProcessArgumentsModifier([this](QProcess::CreateProcessArguments* arguments) {
        arguments->flags |= CREATE_SUSPENDED;
        starting_ = arguments->processInformation;
    });
    QObject::connect(&guarded, &QProcess::started, &guarded, [this] {
        AssignProcessToJobObject(job_.get(), starting_->hProcess);
        ResumeThread(starting_->hThread);
    });
}

void ProcessGuard::killAll() {
    TerminateJobObject(job_.get(), 1);
}

} // namespace zhanqi::gomoku
