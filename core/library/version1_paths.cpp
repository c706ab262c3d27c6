#include "core/library/version1_paths.h"

#include "core/formats/files.h"
#include "core/formats/fingerprints.h"

#include <QJsonDocument>

#include <numeric>

namespace zhanqi {
namespace {

/// What comments and variations leave as it is. Empty if the match cannot be read.
QString unannotatedKey(const std::function<MatchRecord()>& read) {
    try {
        const MatchRecord record = read();
        QStringList parts{lineFingerprint(record.match, record.match.tree.lineEnd()), record.shownDate().iso(),
                          record.origin(), QString::number(record.extras["line"].toInt())};
        std::ranges::transform(record.players, std::back_inserter(parts), &Participant::name);
        return parts.join('\n');
    } catch (const Refusal&) {
        return {};
    }
}

qint64 memberCount(const QJsonValue& value) {
    const QJsonObject object = value.toObject();
    return std::transform_reduce(object.begin(), object.end(), object.size(), std::plus(), memberCount);
}

/// The length of its line as version 1 wrote it: compact, but for a space after each key outside the lists.
qint64 sizeAsWritten(const QByteArray& match) {
    const QJsonDocument json = QJsonDocument::fromJson(match);
    return 1 +
           (json.isObject() ? json.toJson(QJsonDocument::Compact).size() + memberCount(json.object()) : match.size());
}

} // namespace

Version1Paths::Version1Paths(const QDir& folder, const QString& collection, CollectionReader& reader,
                             const Progress& progress)
    : prefix_("collections/" + collection + '-') {
    std::set<qint64> edited;
    for (const QString& name : QDir(folder.filePath("collections")).entryList({"*.zqm"}, QDir::Files)) {
        if (const std::optional<qint64> number = numberIn("collections/" + name)) {
            edited.insert(*number);
        }
    }
    const TagsByGame tags = MatchTags(folder.filePath(kTagFile)).byGame();
    const auto isInUse = [&](qint64 number) { return edited.contains(number) || tags.contains(pathFor(number)); };

    // Each line's offset at first, and now. The kind of which more are in use comes first.
    std::vector<std::array<qint64, 2>> lines;
    std::array<int, 2> inUse{};
    qint64 atFirst = collectionHeader(reader.name()).size();
    const auto note = [&](const CollectionReader::Entry& entry) {
        atFirst += entry.erasedBefore;
        lines.push_back({atFirst, entry.offset});
        inUse[0] += isInUse(atFirst) ? 1 : 0;
        inUse[1] += isInUse(entry.offset) ? 1 : 0;
        atFirst += sizeAsWritten(entry.text);
    };
    reader.forEach(note, {.stop = progress.stop});
    const int usual = inUse[0] > inUse[1] ? 0 : 1;
    for (const std::array<qint64, 2>& line : lines) {
        const qint64 other = line[1 - usual];
        const bool hasOther =
            isInUse(other) &&
            !std::ranges::binary_search(lines, other, {}, [usual](const auto& each) { return each[usual]; });
        numbers_[line[1]] = hasOther && !edited.contains(line[usual]) ? other : line[usual];
    }
    adoptEditedCopies(folder, edited, reader, progress);

    std::set<qint64> chosen;
    for (const auto& [offset, number] : numbers_) {
        chosen.insert(number);
    }
    std::set<qint64> strays;
    for (const std::array<qint64, 2>& line : lines) {
        for (const qint64 number : line) {
            if (!chosen.contains(number) && tags.contains(pathFor(number)) && strays.insert(number).second) {
                strayTags_[at(line[1])] += tags[pathFor(number)];
            }
        }
    }
    for (auto tagged = tags.lowerBound(prefix_); tagged != tags.end() && tagged.key().startsWith(prefix_); ++tagged) {
        const std::optional<qint64> number = numberIn(tagged.key());
        lostTags_ +=
            number && !chosen.contains(*number) && !strays.contains(*number) && !edited.contains(*number) ? 1 : 0;
    }
}

std::optional<qint64> Version1Paths::numberIn(const QString& path) const {
    const qint64 number = path.mid(prefix_.size()).section('.', 0, 0).toLongLong();
    return pathFor(number) == path ? std::optional(number) : std::nullopt;
}

/// An edited copy whose line has moved in any other way is found by its moves.
void Version1Paths::adoptEditedCopies(const QDir& folder, const std::set<qint64>& edited, CollectionReader& reader,
                                      const Progress& progress) {
    const auto keyOfLine = [](const CollectionReader::Entry& entry) {
        return unannotatedKey([&] { return parseMatch(sourceOfLine(entry.text)); });
    };
    std::map<qint64, QString> keys;
    for (const qint64 number : edited) {
        keys[number] = unannotatedKey([&] { return readMatch(folder.filePath(pathFor(number))); });
    }
    std::set<qint64> settled;
    const auto check = [&](const CollectionReader::Entry& entry) {
        if (const auto key = keys.find(numbers_[entry.offset]); key != keys.end() && key->second == keyOfLine(entry)) {
            settled.insert(entry.offset);
            keys.erase(key);
        }
    };
    reader.forEach(check, {.stop = progress.stop});
    QHash<QString, qint64> strays;
    for (const auto& [number, key] : keys) {
        strays[key] = number;
    }
    strays.remove({});
    const auto adopt = [&](const CollectionReader::Entry& entry) {
        const QString key = strays.isEmpty() || settled.contains(entry.offset) ? QString() : keyOfLine(entry);
        if (strays.contains(key)) {
            const qint64 number = strays.take(key);
            // Another line may have come to lie there.
            const auto holder = std::ranges::find(numbers_, number, &decltype(numbers_)::value_type::second);
            if (holder != numbers_.end()) {
                holder->second = numbers_[entry.offset];
            }
            numbers_[entry.offset] = number;
        }
    };
    if (!strays.isEmpty()) {
        reader.forEach(adopt, {.stop = progress.stop});
    }
}

} // namespace zhanqi
