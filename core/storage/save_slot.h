#pragma once

#include "core/storage/owner_lock.h"

#include <QDateTime>
#include <QDir>

#include <set>

namespace zhanqi {

/// Where one running copy of the program keeps a game, so that no two copies write the same file.
class SaveSlot {
public:
    /// The first that is free and has no game in it.
    static SaveSlot takeEmpty(const QDir& folder);
    /// Takes every free slot that has a game in it.
    static std::vector<SaveSlot> takeAllWithGames(const QDir& folder);
    /// Of the slots that any running copy holds, this one included.
    static std::set<int> busyNumbers(const QDir& folder);

    int number() const { return number_; }
    bool isWritable() const { return lock_.state() == OwnerLock::State::Held; }
    /// For reading. There need be no such file.
    QString gamePath() const;
    /// For writing. A slot that could not be locked is locked now; if another copy has used it meanwhile, this becomes
    /// an empty one. Throws Refusal.
    QString claimGamePath();

private:
    SaveSlot(const QDir& folder, int number);

    bool isFree() const { return lock_.state() != OwnerLock::State::Busy; }

    QDir folder_;
    int number_;
    OwnerLock lock_;
    /// When its game had last been written as the slot was taken. Invalid if it had none.
    QDateTime gameWritten_;
};

} // namespace zhanqi
