#pragma once

#include "core/formats/draft.h"
#include "core/storage/owner_lock.h"

#include <QDir>

namespace zhanqi {

/// One draft on disk, locked against other copies of the program. Its name is never used again, so a draft that could
/// not be recovered is never written over.
class DraftFile {
public:
    /// Has no files yet. Throws Refusal.
    static DraftFile create(const QDir& dataFolder);
    /// Every draft that no running copy holds, the oldest first. What is left of one that was never written goes.
    static std::vector<DraftFile> takeAbandoned(const QDir& dataFolder);

    /// The base is written first, so that a text never lacks its base.
    QString textPath() const { return stem_ + ".zqd"; }
    QString basePath() const { return stem_ + ".base"; }
    /// These two throw Refusal.
    Draft read() const;
    void remove() const;

private:
    explicit DraftFile(const QString& stem) : stem_(stem), lock_(stem + ".lock") {}
    void removeLeftovers() const;

    QString stem_;
    OwnerLock lock_;
};

} // namespace zhanqi
