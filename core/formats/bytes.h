#pragma once

#include <QString>

#include <filesystem>

/// Whole files in and out. Every function throws Refusal.
namespace zhanqi {

inline constexpr qint64 kMaxFileBytes = qint64{64} * 1024 * 1024;

QByteArray readBytes(const QString& path);
/// For a file found in a folder: its name need not be valid text, and Qt cannot open such a file.
QByteArray readFoundFile(const std::filesystem::path& path);
/// Atomic: on failure the old file stays as it was.
void writeBytes(const QString& path, const QByteArray& bytes);
/// Creates the folders above the file first.
void writeBytesInFolder(const QString& path, const QByteArray& bytes);
void deleteFile(const QString& path);

} // namespace zhanqi
