#include "core/formats/match_folder.h"

#include "core/formats/files.h"
#include "core/formats/match_index.h"
#include "core/formats/match_json.h"

#include <QCryptographicHash>
#include <QDirIterator>

namespace zhanqi {
namespace {

QString fingerprint(const MatchRecord& record) {
    constexpr int kDigits = 24;
    return QCryptographicHash::hash(matchBytes(record), QCryptographicHash::Sha256).toHex().left(kDigits);
}

MatchRecord readWhole(const QFileInfo& file) {
    MatchRecord record = readMatch(file.filePath());
    if (record.damage) {
        throw Refusal(*record.damage);
    }
    if (!record.date.isValid()) {
        record.date = file.lastModified();
    }
    return record;
}

MatchSummary summarise(const QFileInfo& file) {
    const MatchRecord record = readWhole(file);
    const Referee referee = record.match.refereeAtEnd();
    return {file.fileName(),
            &record.game(),
            record.match.start.rules,
            record.date.toMSecsSinceEpoch(),
            record.players,
            referee.snapshot(kReferee).outcome,
            static_cast<int>(referee.history().size())};
}

} // namespace

QString startFingerprint(const Match& match) {
    return fingerprint({*match.game, match.start});
}

bool MatchFolder::add(const MatchRecord& record) const {
    // The date is left out of the name, since a foreign file's is only that of the copy.
    MatchRecord undated = record;
    undated.date = {};
    undated.extras.remove("date");
    const QString path = pathOf(fingerprint(undated) + ".zqm");
    if (QFile::exists(path)) {
        return false;
    }
    writeBytesInFolder(path, matchBytes(record));
    return true;
}

FolderListing MatchFolder::list(const std::stop_token& stop) const {
    MatchIndex index(pathOf("index.cache"));
    FolderListing listing;
    for (QDirIterator files(path_, {"*.zqm"}, QDir::Files); files.hasNext() && !stop.stop_requested();) {
        const QFileInfo file = files.nextFileInfo();
        try {
            std::optional<MatchSummary> summary = index.find(file);
            if (!summary) {
                summary = summarise(file);
                index.insert(file, *summary);
            }
            listing.matches.push_back(std::move(*summary));
        } catch (const Refusal& refusal) {
            listing.problems.push_back({file.filePath(), refusal.reason()});
        }
    }
    index.save(!stop.stop_requested());
    return listing;
}

ImportReport MatchFolder::import(const QStringList& sources, const std::function<void(int, int)>& progress,
                                 const std::stop_token& stop) const {
    QStringList paths;
    for (const QString& source : sources) {
        if (!QFileInfo(source).isDir()) {
            paths += source;
            continue;
        }
        QDirIterator files(source, matchPatterns(), QDir::Files, QDirIterator::Subdirectories);
        while (files.hasNext() && !stop.stop_requested()) {
            paths += files.next();
        }
    }
    paths.sort();

    ImportReport report;
    for (int done = 0; done < paths.size() && !stop.stop_requested(); ++done) {
        try {
            ++(add(readWhole(QFileInfo(paths[done]))) ? report.added : report.alreadyThere);
        } catch (const Refusal& refusal) {
            report.problems.push_back({paths[done], refusal.reason()});
        }
        progress(done + 1, static_cast<int>(paths.size()));
    }
    return report;
}

} // namespace zhanqi
