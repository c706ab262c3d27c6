#pragma once

#include "core/formats/records.h"

#include <QIODevice>

/// A `.zqc` file: a line of JSON that names the collection, and then one match a line. All throw Refusal.
namespace zhanqi {

QByteArray collectionHeader(const QString& name);
/// Takes what matchBytes gives.
QByteArray collectionLine(const QByteArray& match);

/// Calls `take` with each match's line and where it starts, and returns the collection's name.
QString readCollection(QIODevice& file, const std::function<void(const QByteArray& line, qint64 offset)>& take,
                       const Progress& progress = {});
void visitCollection(QIODevice& file, const ReadOptions& options, const MatchVisitor& visit,
                     const Progress& progress = {});
/// The line at the file's position.
QByteArray readCollectionLine(QIODevice& file);

} // namespace zhanqi
