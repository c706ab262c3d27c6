#include "core/formats/match_folder.h"

#include "core/formats/files.h"
#include "core/formats/match_json.h"

#include <QCryptographicHash>
#include <QtEndian>

namespace zhanqi {
namespace {

QString fingerprint(const QByteArray& bytes) {
    constexpr int kDigits = 24;
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex().left(kDigits);
}

/// A match file without one of its top-level keys, if the value begins that way. Our writer gives each a line of its
/// own.
QByteArray withoutKey(QByteArray bytes, const char* key, const char* valueStart = "\"") {
    const qsizetype line = bytes.indexOf(QByteArray("\n    \"") + key + "\": " + valueStart);
    return line < 0 ? bytes : bytes.remove(line, bytes.indexOf('\n', line + 1) - line);
}

/// A match file without its review, which our writer puts last.
QByteArray withoutReview(const QByteArray& bytes) {
    const qsizetype start = bytes.lastIndexOf(",\n    \"review\": [{");
    return start < 0 ? bytes : bytes.first(start) + "\n}\n";
}

/// What two files must share to hold the same match. It is the same whoever recorded it, and reviewed or not.
QByteArray essenceOf(const QByteArray& bytes, bool withDate) {
    return withoutReview(withoutKey(withDate ? bytes : withoutKey(bytes, "date"), "recordedBy"));
}

} // namespace

qint64 undatedFingerprint(const QByteArray& match) {
    const QByteArray essence = essenceOf(withoutKey(withoutKey(match, "importedFrom"), "line", ""), false);
    return qFromBigEndian<qint64>(QCryptographicHash::hash(essence, QCryptographicHash::Sha1).constData());
}

QString lineFingerprint(const Match& match, MoveTree::Node node) {
    const Game& game = *match.game;
    const Start& start = match.start;
    // The first fingerprints had a place for these four options in every game. Any other follows by name, unless it has
    // its default, so that a game can gain an option.
    Options::Values options = start.options.values();
    options.try_emplace("size", "0");
    std::string text = game.info().id;
    for (const char* name : {kRules, "visibility", "opening", "size"}) {
        text += ' ' + options[name];
        options.erase(name);
    }
    for (const auto& [name, value] : options) {
        text += value == game.info().option(name)->defaultChoice ? "" : ' ' + name + '=' + value;
    }
    text += ' ' + std::to_string(start.first);
    for (std::string setUp : start.setUps) {
        std::erase(setUp, ' ');
        text += ';' + setUp;
    }
    for (const Move& move : match.tree.movesTo(node)) {
        text += ' ' + game.moveText(move);
    }
    return fingerprint(QByteArray::fromStdString(text));
}

MatchFolder::Filed MatchFolder::add(const MatchRecord& record, const QDateTime& copyDate) const {
    const bool hasOwnDate = record.date.isValid() || record.extras.contains("date");
    const QByteArray bytes = datedMatchBytes(record, hasOwnDate ? record.date : copyDate);
    const QByteArray essence = essenceOf(bytes, hasOwnDate);
    // A file is named after what it held when it was added, and may have been edited since. So only its content counts.
    const auto holdsIt = [&](const QString& path) {
        QFile file(path);
        return file.open(QIODevice::ReadOnly) && file.size() <= kMaxFileBytes &&
               essenceOf(file.readAll(), hasOwnDate) == essence;
    };
    // Libraries of format version 1 left the date out of every name.
    if (const QString undated = pathOf(fingerprint(essenceOf(bytes, false)) + ".zqm"); hasOwnDate && holdsIt(undated)) {
        return {undated, false};
    }
    const QString name = fingerprint(essence);
    for (int number = 1;; ++number) {
        const QString path = pathOf(name + (number == 1 ? "" : '-' + QString::number(number)) + ".zqm");
        if (!QFile::exists(path)) {
            writeBytesInFolder(path, bytes);
            return {path, true};
        }
        if (holdsIt(path)) {
            return {path, false};
        }
    }
}

} // namespace zhanqi
