#include "core/formats/files.h"

#include "core/formats/formation_json.h"
#include "core/formats/gomoku_lines.h"
#include "core/formats/match_json.h"
#include "core/formats/own_file.h"
#include "core/formats/qq_formation.h"
#include "core/formats/qq_replay.h"
#include "core/formats/renlib.h"
#include "core/formats/sgf.h"

#include <QDir>
#include <QFileInfo>
#include <QSaveFile>

namespace zhanqi {
namespace {

struct MatchFormat {
    QString extension;
    /// Empty for any game.
    std::string game;
    MatchRecord (*parse)(const QByteArray&, const ReadOptions&);
    QByteArray (*write)(const MatchRecord&);
};

/// Our own format has no reader here, since it is what any other file is taken for.
const std::array<MatchFormat, 6> kMatchFormats{{
    {"zqm", "", nullptr, matchBytes},
    {"jgs", "siguo",
     [](const QByteArray& bytes, const ReadOptions& options) { return parseQqReplay(bytes, options.encoding); },
     nullptr},
    {"sgf", "gomoku", parseSgf, sgfBytes},
    {"psq", "gomoku", parsePsq, psqBytes},
    {"txt", "gomoku", parseMoveText, moveTextBytes},
    {"lib", "gomoku", parseRenLib, nullptr},
}};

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

Document readDocument(const QString& path, const ReadOptions& options) {
    const QByteArray bytes = readBytes(path);
    const auto format = std::ranges::find(kMatchFormats, extensionOf(path), &MatchFormat::extension);
    if (format != kMatchFormats.end() && format->parse != nullptr) {
        return format->parse(bytes, options);
    }
    if (extensionOf(path) == "jql") {
        FormationRecord record = parseQqFormation(bytes);
        record.name = QFileInfo(path).completeBaseName();
        return record;
    }
    return parseOwnFile(bytes);
}

MatchRecord readMatch(const QString& path, const ReadOptions& options) {
    Document document = readDocument(path, options);
    if (auto* record = std::get_if<MatchRecord>(&document)) {
        return std::move(*record);
    }
    throw Refusal(Code::NotAMatch);
}

void visitMatches(const QString& path, const MatchVisitor& visit) {
    if (extensionOf(path) == "sgf") {
        visitSgfGames(readBytes(path), visit);
    } else {
        visit([&] { return readMatch(path); });
    }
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
    const auto formation = std::get_if<FormationRecord>(&document);
    const QStringList writable =
        writableExtensions(match != nullptr ? match->game() : *formation->game, match != nullptr);
    if (!writable.contains(extension)) {
        throw Refusal(Code::CannotWriteFormat, {'.' + writable.join(", .").toStdString()});
    }
    if (match != nullptr) {
        writeBytes(path, std::ranges::find(kMatchFormats, extension, &MatchFormat::extension)->write(*match));
    } else {
        writeBytes(path, extension == "jql" ? qqFormationBytes(*formation) : formationBytes(*formation));
    }
}

std::optional<Reason> lossInWriting(const QString& path, const MatchRecord& record) {
    const auto isStone = [](const Move& move) { return move.type == Move::Type::Play; };
    if (extensionOf(path) == "zqm" || std::ranges::all_of(record.match.tree.mainLine(), isStone)) {
        return std::nullopt;
    }
    return Code::OnlyStonesWritten;
}

QStringList writableExtensions(const Game& game, bool match) {
    if (!match) {
        return game.info().id == "siguo" ? QStringList{"zqf", "jql"} : QStringList{"zqf"};
    }
    QStringList extensions;
    for (const MatchFormat& format : kMatchFormats) {
        if (format.write != nullptr && (format.game.empty() || format.game == game.info().id)) {
            extensions += format.extension;
        }
    }
    return extensions;
}

QStringList matchPatterns() {
    QStringList patterns;
    for (const MatchFormat& format : kMatchFormats) {
        patterns += "*." + format.extension;
    }
    return patterns;
}

QStringList formationPatterns() {
    return {"*.zqf", "*.jql"};
}

} // namespace zhanqi
