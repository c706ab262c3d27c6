#include "core/formats/bytes.h"

#include <QDir>
#include <QFileInfo>

#include <fstream>

namespace zhanqi {

void openOrRefuse(QFileDevice& file, QIODevice::OpenMode mode) {
    const QFileInfo info(file.fileName());
    const bool writes = mode.testFlag(QIODevice::WriteOnly);
    if (!writes && !info.exists()) {
        throw Refusal(info.filePath().contains(QChar::ReplacementCharacter) ? Code::NameNotDecoded : Code::FileMissing);
    }
    if (!writes && info.isDir()) {
        throw Refusal(Code::IsAFolder);
    }
    if (!file.open(mode)) {
        throw Refusal(writes ? Code::CannotWrite : Code::CannotRead, {file.errorString().toStdString()});
    }
}

void writeOrRefuse(QFileDevice& file, const QByteArray& bytes) {
    if (file.write(bytes) != bytes.size()) {
        throw Refusal(Code::CannotWrite, {file.errorString().toStdString()});
    }
}

void commitOrRefuse(QSaveFile& file) {
    // commit() would put the file in place even when its own flush fails, as on a full disk.
    if (!file.flush() || !file.commit()) {
        throw Refusal(Code::CannotWrite, {file.errorString().toStdString()});
    }
}

QByteArray readBytes(const QString& path, SizeLimit limit) {
    QFile file(path);
    openOrRefuse(file, QIODevice::ReadOnly);
    const QFileInfo info(path);
    if (info.size() > limit.bytes) {
        throw Refusal(limit.refusal);
    }
    // A pipe has no size to go by, so the read itself is bounded too.
    QByteArray bytes = file.read(info.isFile() ? info.size() : limit.bytes + 1);
    if (file.error() != QFile::NoError) {
        throw Refusal(Code::CannotRead, {file.errorString().toStdString()});
    }
    if (bytes.size() > limit.bytes) {
        throw Refusal(limit.refusal);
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
    openOrRefuse(file, QIODevice::WriteOnly);
    writeOrRefuse(file, bytes);
    commitOrRefuse(file);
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
