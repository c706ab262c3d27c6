#pragma once

#include "core/formats/records.h"

/// Reading and writing by path. Formats go by extension, and every function throws Refusal.
namespace zhanqi {

inline constexpr qint64 kMaxFileBytes = qint64{64} * 1024 * 1024;

QByteArray readBytes(const QString& path);
/// Atomic: on failure the old file stays as it was.
void writeBytes(const QString& path, const QByteArray& bytes);
/// Creates the folders above the file first.
void writeBytesInFolder(const QString& path, const QByteArray& bytes);
void deleteFile(const QString& path);

Document readDocument(const QString& path, const ReadOptions& options = {});
MatchRecord readMatch(const QString& path, const ReadOptions& options = {});
/// Every match of the file, so that a bad one does not hide the rest.
void visitMatches(const QString& path, const MatchVisitor& visit);
FormationRecord readFormation(const QString& path);
void writeDocument(const QString& path, const Document& document);
/// A warning if the game would not read back from that format as it was played.
std::optional<Reason> lossInWriting(const QString& path, const MatchRecord& record);

/// Name filters, such as "*.zqm", for the files that can be read.
QStringList matchPatterns();
QStringList formationPatterns();
/// The extensions that a match or a formation of that game can be written with, our own first.
QStringList writableExtensions(const Game& game, bool match);

} // namespace zhanqi
