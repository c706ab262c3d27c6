#include "core/formats/bytes.h"

#include "core/game/reason.h"

#include <QDir>
#include <QFileInfo>
#include <QSaveFile>

#include <fstream>

namespace zhanqi {

QByteArray readBytes(const QString& path) {
    const QFileInfo info(path);
    if (!info.exists() && path.contains(QChar::ReplacementCharacter)) {
        throw Refusal(Code::NameNotDecoded);
    }
    if (!info.exists() || info.isDir()) {
        throw Refusal(info.exists() ? Code::IsAFolder : Code::FileMissing);
    }
    if (info.size() > kMaxFileBytes) {
        throw Refusal(Code::FileTooLarge);
    }
    QFile file(path);
    // A pipe has no size to go by, so the read itself is bounded too.
    QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.read(info.isFile() ? info.size() : kMaxFileBytes + 1) : "";
    if (file.error() != QFile::NoError) {
        throw Refusal(Code::CannotRead, {file.errorString().toStdString()});
    }
    if (bytes.size() > kMaxFileBytes) {
        throw Refusal(Code::FileTooLarge);
    }
    return bytes;
}

QByteArray readFoundFile(const std::filesystem::path& path) {
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(path, error);
    if (error) {
        throw Refusal(Code::CannotRead, {error.message()});
    }
    if (size > kMaxFileBytes) {
        throw Refusal(Code::FileTooLarge);
    }
    QByteArray bytes(static_cast<qsizetype>(size), Qt::Uninitialized);
    if (!std::ifstream(path, std::ios::binary).read(bytes.data(), bytes.size())) {
        throw Refusal(Code::CannotRead, {std::generic_category().message(errno)});
    }
    return bytes;
}

void writeBytes(const QString& path, const QByteArray& bytes) {
    if (bytes.size() > kMaxFileBytes) {
        throw Refusal(Code::TooLargeToWrite);
    }
    QSaveFile file(path);
    // commit() would put the file in place even when its own flush fails, as on a full disk.
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush() || !file.commit()) {
        throw Refusal(Code::CannotWrite, {file.errorString().toStdString()});
    }
}

void writeBytesInFolder(const QString& path, const QByteArray& bytes) {
    QFileInfo(path).dir().mkpath(".");
    writeBytes(path, bytes);
}

void deleteFile(const QString& path) {
    QFile file(path);
    if (file.exists() && !file.remove()) {
        throw Refusal(Code::CannotDelete, {file.errorString().toStdString()});
    }
}

} // namespace zhanqi
