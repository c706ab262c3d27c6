#pragma once

#include "core/library/library.h"
#include "core/library/library_index.h"

#include <QSaveFile>

namespace zhanqi {

/// A collection's file and its part of the index, as they grow. Use it inside a transaction, on an index that is up to
/// date. All throw Refusal.
class NewCollection {
public:
    /// Keeps the references.
    NewCollection(const Library& library, Database& index, QString title);

    /// `match` is the JSON of the entry's match. Returns whether the game is new to the library.
    bool add(const QByteArray& match, IndexEntry entry, const QStringList& tags);
    /// Returns its id. It is not kept, and has none, if a collection of its title has all of its games already.
    QString finish();

private:
    bool has(const QString& path);

    const Library& library_;
    Database& index_;
    QString id_;
    QString title_;
    QSaveFile file_;
    SourceWriter writer_;
    TagsByGame tags_;
    bool repeatsAnImport_ = true;
};

} // namespace zhanqi
