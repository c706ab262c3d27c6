#pragma once

#include "core/library/stored_collection.h"

namespace zhanqi {

/// Reads games where an index says that they lie, and keeps their collections open meanwhile. All throw Refusal, with
/// Code::ChangedElsewhere if the index is out of date.
class CopyReader {
public:
    /// Keeps the reference.
    CopyReader(const QDir& folder, Database& index) : folder_(folder), index_(index) {}

    /// The game's own file, or else its line of the highest rank.
    Source read(const QString& path);
    StoredCollection& collection(qint64 source);

private:
    QDir folder_;
    Database& index_;
    std::map<qint64, StoredCollection> open_;
};

} // namespace zhanqi
