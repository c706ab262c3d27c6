#include "core/formats/bytes.h"

#include <QDir>
#include <QFileInfo>
#include <QOperatingSystemVersion>
#include <QThread>

namespace zhanqi {
namespace {

/// Windows will not replace or delete a file that anyone has open, and a virus scanner or another copy of this program
/// often has, for a moment. After such a failure this waits a little, and says whether to try again.
bool waitedForOthers(int attempt) {
    constexpr int kAttempts = QOperatingSystemVersion::currentType() == QOperatingSystemVersion::Windows ? 7 : 1;
    if (attempt >= kAttempts) {
        return false;
    }
    QThread::msleep(5UL << attempt);
    return true;
}

} // namespace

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

void writeBytes(const QString& path, const QByteArray& bytes) {
    if (bytes.size() > kMaxFileBytes) {
        throw Refusal(Code::TooLargeToWrite);
    }
    for (int attempt = 1;; ++attempt) {
        QSaveFile file(path);
        openOrRefuse(file, QIODevice::WriteOnly);
        writeOrRefuse(file, bytes);
        try {
            return commitOrRefuse(file);
        } catch (const Refusal&) {
            if (file.error() != QFile::RenameError || !waitedForOthers(attempt)) {
                throw;
            }
        }
    }
}

void writeBytesInFolder(const QString& path, const QByteArray& bytes) {
    QFileInfo(path).dir().mkpath(".");
    writeBytes(path, bytes);
}

void deleteFile(const QString& path) {
    QFile file(path);
    for (int attempt = 1; file.exists() && !file.remove(); ++attempt) {
        if (!waitedForOthers(attempt)) {
            throw Refusal(Code::CannotDelete, {file.errorString().toStdString()});
        }
    }
}

} // namespace zhanqi
