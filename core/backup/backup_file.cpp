#include "core/backup/backup_file.h"

#include "core/formats/bytes.h"

#include <QCryptographicHash>
#include <QDataStream>
#include <QDateTime>
#include <QRegularExpression>
#include <QtEndian>

namespace zhanqi {
namespace {

// After the signature all is QDataStream's. Each file is its path and time, its chunks as qCompress gives them, an
// empty chunk, and the SHA-256 of all that it has. An empty path ends the backup.
constexpr QByteArrayView kBackupSignature{"zhanqi-backup\r\n\x1A"};
constexpr qint32 kBackupVersion = 1;
constexpr qint64 kChunkBytes = 1 << 18;

QByteArray fileHead(const QByteArray& path, qint64 milliseconds) {
    return path + '\n' + QByteArray::number(milliseconds) + '\n';
}

void packFile(QDataStream& stream, QFile& file, const QByteArray& path, const Progress& progress) {
    const qint64 milliseconds = file.fileTime(QFile::FileModificationTime).toMSecsSinceEpoch();
    QCryptographicHash hash(QCryptographicHash::Sha256);
    hash.addData(fileHead(path, milliseconds));
    stream << path << milliseconds;
    for (QByteArray chunk; !(chunk = file.read(kChunkBytes)).isEmpty();) {
        progress.reach(file.pos(), file.size());
        hash.addData(chunk);
        stream << qCompress(chunk, 1);
    }
    if (file.error() != QFile::NoError) {
        throw Refusal(Code::CannotRead, {file.errorString().toStdString()});
    }
    stream << QByteArray() << hash.result();
}

QByteArray takeField(QDataStream& stream) {
    quint32 size = 0;
    stream >> size;
    // That is how QDataStream writes an empty one.
    size = size == std::numeric_limits<quint32>::max() ? 0 : size;
    QByteArray bytes = size <= 2 * kChunkBytes ? stream.device()->read(size) : QByteArray();
    if (stream.status() != QDataStream::Ok || bytes.size() != size) {
        throw Refusal(Code::BackupDamaged);
    }
    return bytes;
}

void unpackFile(QDataStream& stream, const QByteArray& path, const QString& target, const Progress& progress) {
    qint64 milliseconds = 0;
    stream >> milliseconds;
    QCryptographicHash hash(QCryptographicHash::Sha256);
    hash.addData(fileHead(path, milliseconds));
    QFileInfo(target).dir().mkpath(".");
    QSaveFile file(target);
    openOrRefuse(file, QIODevice::WriteOnly);
    for (QByteArray packed; !(packed = takeField(stream)).isEmpty();) {
        progress.reach(stream.device()->pos(), stream.device()->size());
        const bool isSizeSound = packed.size() > 4 && qFromBigEndian<quint32>(packed.constData()) <= kChunkBytes;
        const QByteArray chunk = isSizeSound ? qUncompress(packed) : QByteArray();
        if (chunk.isEmpty() || chunk.size() > kChunkBytes) {
            throw Refusal(Code::BackupDamaged);
        }
        hash.addData(chunk);
        writeOrRefuse(file, chunk);
    }
    if (takeField(stream) != hash.result()) {
        throw Refusal(Code::BackupDamaged);
    }
    // The order of formations goes by it, and so does the date of a game that has none.
    file.flush();
    file.setFileTime(QDateTime::fromMSecsSinceEpoch(milliseconds), QFile::FileModificationTime);
    commitOrRefuse(file);
}

} // namespace

bool isPortablePath(const QString& path) {
    // No part is empty or ends in a dot or a space, so none is "..", on Windows either.
    static const QRegularExpression form(R"(\A(?:[^/\\:\p{Cc}]*[^/\\:\p{Cc}. ](?:/(?!\z)|\z)){1,8}\z)");
    return form.match(path).hasMatch();
}

void packFiles(const QDir& folder, const QStringList& paths, const QString& target, const Progress& progress) {
    QSaveFile backup(target);
    openOrRefuse(backup, QIODevice::WriteOnly);
    writeOrRefuse(backup, kBackupSignature.toByteArray());
    QDataStream stream(&backup);
    stream.setVersion(QDataStream::Qt_6_0);
    stream << kBackupVersion;
    for (qsizetype at = 0; at < paths.size() && stream.status() == QDataStream::Ok; ++at) {
        // A running game or a draft may have gone since the folder was listed.
        if (QFile file(folder.filePath(paths[at])); file.open(QIODevice::ReadOnly)) {
            packFile(stream, file, paths[at].toUtf8(), progress.part(at, paths.size()));
        } else if (file.exists()) {
            throw Refusal(Reason(Code::InFile, {paths[at].toStdString()})
                              .because({Code::CannotRead, {file.errorString().toStdString()}}));
        }
    }
    stream << QByteArray();
    commitOrRefuse(backup);
}

QStringList unpackFiles(const QString& source, const QDir& folder, const Progress& progress) {
    QFile backup(source);
    openOrRefuse(backup, QIODevice::ReadOnly);
    if (backup.read(kBackupSignature.size()) != kBackupSignature) {
        throw Refusal(Code::NotABackup);
    }
    QDataStream stream(&backup);
    qint32 version = 0;
    stream >> version;
    if (version > kBackupVersion) {
        throw Refusal(Code::NewerVersion, {std::to_string(version), std::to_string(kBackupVersion)});
    }
    QStringList paths;
    for (QByteArray path; !(path = takeField(stream)).isEmpty();) {
        paths += QString::fromUtf8(path);
        if (!isPortablePath(paths.last())) {
            throw Refusal(Code::BackupDamaged);
        }
        try {
            unpackFile(stream, path, folder.filePath(paths.last()), progress);
        } catch (const Refusal& refusal) {
            // Or else it would seem that the backup could not be written.
            throw refusal.reason().code == Code::CannotWrite
                ? Refusal(Reason(Code::InFile, {path.toStdString()}).because(refusal.reason()))
                : refusal;
        }
    }
    if (!backup.atEnd() || version < 1 || paths.removeDuplicates() > 0) {
        throw Refusal(Code::BackupDamaged);
    }
    return paths;
}

} // namespace zhanqi
