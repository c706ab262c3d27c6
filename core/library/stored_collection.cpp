#include "core/library/stored_collection.h"

#include "core/formats/files.h"
#include "core/library/version1_paths.h"

#include <QJsonDocument>
#include <QRegularExpression>
#include <QUuid>

namespace zhanqi {
namespace {

constexpr QLatin1StringView kPathKey{"libraryPath"};
constexpr QLatin1StringView kRankKey{"libraryRank"};

QFile& openedForReading(QFile& file) {
    openOrRefuse(file, QIODevice::ReadOnly);
    return file;
}

/// It is where the game's edits are saved, so it must not lead out of the library's two folders.
bool isGamePath(const QString& path) {
    static const QRegularExpression form(R"(\A(matches|collections)/[^/\\:\p{C}]{1,240}\.[zZ][qQ][mM]\z)");
    return form.match(path).hasMatch();
}

/// The path is left empty unless the line has a good one.
StoredCollection::Line lineOf(const QByteArray& text) {
    QJsonObject json = QJsonDocument::fromJson(text).object();
    if (!json.contains(kPathKey)) {
        return {{.rank = 0}, text};
    }
    const QString path = json.take(kPathKey).toString();
    const int rank = std::clamp(json.take(kRankKey).toInt(), -1, GameCopy::kRankOfFile - 1);
    return {{isGamePath(path) ? path : QString(), rank}, QJsonDocument(json).toJson(QJsonDocument::Compact)};
}

QString pathByContent(const QByteArray& match) {
    try {
        return pathOfNewGame(fingerprintsOf(parseMatch(sourceOfLine(match))).whole);
    } catch (const Refusal&) {
        return {};
    }
}

} // namespace

QString freshCollectionId() {
    return QUuid::createUuid().toString(QUuid::Id128).right(10);
}

QString collectionFile(const QString& collection) {
    return "collections/" + collection + ".zqc";
}

QString pathOfNewGame(qint64 fingerprint) {
    return "collections/" + fingerprintText(fingerprint) + ".zqm";
}

QByteArray storedLine(const QByteArray& match, const QString& path, int rank) {
    const QByteArray line = collectionLine(match);
    QJsonObject keys{{kPathKey, path}};
    if (rank != 0) {
        keys[kRankKey] = rank;
    }
    // A damaged line stays as it is, for its owner to mend.
    return path.isEmpty() || !line.startsWith('{') || !line.sliced(1).trimmed().startsWith('"')
               ? line
               : QJsonDocument(keys).toJson(QJsonDocument::Compact).chopped(1) + ',' + line.sliced(1);
}

void dropStoredKeys(MatchRecord& record) {
    record.extras.remove(kPathKey);
    record.extras.remove(kRankKey);
}

StoredCollection::StoredCollection(const QDir& folder, const QString& file)
    : folder_(folder), file_(folder.filePath(file)), reader_(openedForReading(file_)) {}

void StoredCollection::forEach(const std::function<void(const Line&)>& take, const Progress& progress) {
    std::optional<Version1Paths> oldPaths;
    if (reader_.version() == 1) {
        oldPaths.emplace(folder_, QFileInfo(file_).completeBaseName(), reader_, progress);
        strayTags_ = oldPaths->strayTags();
        lostTags_ = oldPaths->lostTags();
    }
    const auto takeEntry = [&](const CollectionReader::Entry& entry) {
        Line line = lineOf(entry.text);
        line.copy.offset = entry.offset;
        line.copy.size = entry.size;
        if (line.copy.path.isEmpty()) {
            line.copy.path = oldPaths ? oldPaths->at(entry.offset) : pathByContent(line.match);
        }
        take(line);
    };
    reader_.forEach(takeEntry, progress);
}

Source StoredCollection::read(const GameCopy& copy) {
    const Line line = lineOf(reader_.textAt(copy.offset, copy.size));
    if (!line.copy.path.isEmpty() && !copy.path.isEmpty() && line.copy.path != copy.path) {
        throw Refusal(Code::ChangedElsewhere);
    }
    return sourceOfLine(line.match);
}

void StoredCollection::erase(const GameCopy& copy) {
    if (reader_.isConverted()) {
        throw Refusal(Code::DataFolderNotWritable);
    }
    if (QJsonDocument::fromJson(read(copy).bytes).isNull()) {
        throw Refusal(Code::ChangedElsewhere);
    }
    QByteArray blanks = reader_.textAt(copy.offset, copy.size);
    std::ranges::replace_if(
        blanks, [](char byte) { return byte != '\n' && byte != '\r'; }, ' ');
    QFile file(file_.fileName());
    openOrRefuse(file, QIODevice::ReadWrite | QIODevice::ExistingOnly | QIODevice::Unbuffered);
    file.seek(copy.offset);
    writeOrRefuse(file, blanks);
}

void StoredCollection::rewrite(const std::vector<Line>& added, const QMap<QString, GameCopy>& renamed,
                               const Progress& progress) {
    QSaveFile next(file_.fileName());
    openOrRefuse(next, QIODevice::WriteOnly);
    writeOrRefuse(next, collectionHeader(title(), reader_.otherKeys()));
    const auto write = [&](const Line& line) {
        const GameCopy copy = renamed.value(line.copy.path, line.copy);
        writeOrRefuse(next, storedLine(line.match, copy.path, copy.rank));
    };
    forEach(write, progress);
    std::ranges::for_each(added, write);
    MatchTags(folder_.filePath(kTagFile)).add(strayTags_);
    // Windows replaces no file that is open.
    file_.close();
    commitOrRefuse(next);
}

} // namespace zhanqi
