#include "app/storage/desk.h"

namespace zhanqi {

Desk::Desk(const QDir& folder) : folder_(folder) {
    folder_.mkpath(".");
    for (int number = 1;; ++number) {
        const bool hasWork = QFile::exists(pathOf("current", number) + ".zqm") ||
                             !QDir(pathOf("unsaved", number)).entryList({"*.zq?"}).isEmpty();
        const QString lockPath = pathOf("desk", number) + ".lock";
        // Desks are taken from the first on, but one may since have been cleared, so a few more are looked at.
        constexpr int kDesksAlwaysTried = 8;
        if (lock_ && !hasWork && !QFile::exists(lockPath)) {
            if (number >= kDesksAlwaysTried) {
                return;
            }
            continue;
        }
        auto lock = std::make_unique<QLockFile>(lockPath);
        // Age alone would free a lock that a killed copy left half written. The system guards that of a live one.
        lock->setStaleLockTime(1);
        if (!lock->tryLock() && lock->error() != QLockFile::LockFailedError) {
            // Nothing can be written here, so there is nothing to share.
            return;
        }
        // In a read-only folder even the lock of a copy that was killed cannot be taken.
        if (!lock->isLocked() && !QFileInfo(folder_.path()).isWritable()) {
            return;
        }
        hasCompany_ = hasCompany_ || !lock->isLocked();
        if (lock->isLocked() && (!lock_ || hasWork)) {
            lock_ = std::move(lock);
            number_ = number;
            if (hasWork) {
                return;
            }
        }
    }
}

QString Desk::pathOf(const QString& name, int number) const {
    return folder_.filePath(number == 1 ? name : QString("%1-%2").arg(name).arg(number));
}

} // namespace zhanqi
