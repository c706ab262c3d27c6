#include "core/formats/files.h"

#include "core/formats/formation_json.h"
#include "core/formats/match_json.h"
#include "core/formats/own_file.h"
#include "core/formats/qq_formation.h"
#include "core/formats/qq_replay.h"

#include <QDir>
#include <QFileInfo>
#include <QSaveFile>

namespace zhanqi {
namespace {

QString extensionOf(const QString& path) {
    return QFileInfo(path).suffix().toLower();
}

} // namespace

QByteArray readBytes(const QString& path) {
    const QFileInfo info(path);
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

void writeBytes(const QString& path, const QByteArray& bytes) {
    if (bytes.size() > kMaxFileBytes) {
        throw Refusal(Code::FileTooLarge);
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

Document readDocument(const QString& path, const QString& encoding) {
    const QByteArray bytes = readBytes(path);
    if (extensionOf(path) == "jgs") {
        return parseQqReplay(bytes, encoding);
    }
    if (extensionOf(path) == "jql") {
        FormationRecord record = parseQqFormation(bytes);
        record.name = QFileInfo(path).completeBaseName();
        return record;
    }
    return parseOwnFile(bytes);
}

MatchRecord readMatch(const QString& path, const QString& encoding) {
    Document document = readDocument(path, encoding);
    if (auto* record = std::get_if<MatchRecord>(&document)) {
        return std::move(*record);
    }
    throw Refusal(Code::NotAMatch);
}

FormationRecord readFormation(const QString& path) {
    Document document = readDocument(path);
    if (auto* record = std::get_if<FormationRecord>(&document)) {
        return std::move(*record);
    }
    throw Refusal(Code::NotAFormation);
}

void writeDocument(const QString& path, const Document& document) {
    const QString extension = extensionOf(path);
    const auto* match = std::get_if<MatchRecord>(&document);
    const auto* formation = std::get_if<FormationRecord>(&document);
    if (match != nullptr && extension == "zqm") {
        writeBytes(path, matchBytes(*match));
    } else if (formation != nullptr && extension == "zqf") {
        writeBytes(path, formationBytes(*formation));
    } else if (formation != nullptr && extension == "jql") {
        writeBytes(path, qqFormationBytes(*formation));
    } else {
        throw Refusal(Code::CannotWriteFormat, {match != nullptr ? ".zqm" : ".zqf, .jql"});
    }
}

QStringList matchPatterns() {
    return {"*.zqm", "*.jgs"};
}

QStringList formationPatterns() {
    return {"*.zqf", "*.jql"};
}

} // namespace zhanqi
