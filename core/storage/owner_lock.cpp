#include "core/storage/owner_lock.h"

#include <QDir>
#include <QFileInfo>

namespace zhanqi {

OwnerLock::OwnerLock(const QString& path) : file_(std::make_unique<QLockFile>(path)) {
    const QDir folder = QFileInfo(path).dir();
    folder.mkpath(".");
    // Age alone would free a lock that a killed copy left half written. The system guards that of a live one.
    file_->setStaleLockTime(1);
    // On a full disk Qt cannot clear a stale lock by itself, since it writes a second lock in order to do so.
    if (file_->tryLock() || (file_->removeStaleLockFile() && file_->tryLock())) {
        return;
    }
    // In a read-only folder a stale lock cannot be told from a live one, and nobody can write there anyway.
    const bool isBusy = file_->error() == QLockFile::LockFailedError && QFileInfo(folder.path()).isWritable();
    state_ = isBusy ? State::Busy : State::Unwritable;
}

} // namespace zhanqi
