#pragma once

#include "core/game/reason.h"

#include <QSaveFile>

/// Files in and out. Every function throws Refusal.
namespace zhanqi {

inline constexpr qint64 kMaxFileBytes = qint64{64} * 1024 * 1024;

struct SizeLimit {
    qint64 bytes = kMaxFileBytes;
    Code refusal = Code::FileTooLarge;
};

QByteArray readBytes(const QString& path, SizeLimit limit = {});
/// Atomic: on failure the old file stays as it was.
void writeBytes(const QString& path, const QByteArray& bytes);
/// Creates the folders above the file first.
void writeBytesInFolder(const QString& path, const QByteArray& bytes);
void deleteFile(const QString& path);

/// These three are for a file that is read or written piece by piece.
void openOrRefuse(QFileDevice& file, QIODevice::OpenMode mode);
void writeOrRefuse(QFileDevice& file, const QByteArray& bytes);
void commitOrRefuse(QSaveFile& file);

} // namespace zhanqi
