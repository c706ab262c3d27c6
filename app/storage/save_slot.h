#pragma once

#include "app/storage/owner_lock.h"

#include <QDateTime>
#include <QDir>

namespace zhanqi {

/// Where one running copy of the program keeps its game, so that no two copies write the same file.
class SaveSlot {
public:
    /// The first free slot that was left with a game in it, or else the first that is free.
    static SaveSlot take(const QDir& folder);
    /// Takes every free slot that has a game in it.
    static std::vector<SaveSlot> takeAllWithGames(const QDir& folder);

    /// Whether another copy is running.
    bool hasCompany() const;
    bool isWritable() const { return lock_.state() == OwnerLock::State::Held; }
    /// For reading. There need be no such file.
    QString gamePath() const;
    /// For writing. A slot that could not be locked is locked now; if another copy has used it meanwhile, this becomes
    /// an empty one. Throws Refusal.
    QString claimGamePath();

private:
    SaveSlot(const QDir& folder, int number);

    static SaveSlot takeEmpty(const QDir& folder);
    bool isFree() const { return lock_.state() != OwnerLock::State::Busy; }

    QDir folder_;
    int number_;
    OwnerLock lock_;
    /// When its game had last been written as the slot was taken. Invalid if it had none.
    QDateTime gameWritten_;
};

} // namespace zhanqi
