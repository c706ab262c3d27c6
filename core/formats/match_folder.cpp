#include "core/formats/match_folder.h"

#include "core/formats/files.h"
#include "core/formats/match_index.h"
#include "core/formats/match_json.h"

#include <QCryptographicHash>
#include <QDirIterator>

namespace zhanqi {
namespace {

QString fingerprint(const QByteArray& bytes) {
    constexpr int kDigits = 24;
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex().left(kDigits);
}

/// Refuses a damaged match, and gives an undated one the file's date.
MatchRecord whole(MatchRecord record, const QFileInfo& file) {
    if (record.damage) {
        throw Refusal(*record.damage);
    }
    if (!record.date.isValid()) {
        record.date = file.lastModified();
    }
    return record;
}

MatchSummary summarise(const QFileInfo& file) {
    const MatchRecord record = whole(readMatch(file.filePath()), file);
    const Referee referee = record.match.refereeAtEnd();
    const Snapshot end = referee.snapshot(kReferee);
    return {file.fileName(),
            &record.game(),
            record.match.start.rules,
            record.date.toMSecsSinceEpoch(),
            record.playersBySeat(end),
            end.outcome,
            static_cast<int>(referee.history().size())};
}

} // namespace

QString lineFingerprint(const Match& match, MoveTree::Node node) {
    const Game& game = *match.game;
    const Start& start = match.start;
    std::string text = game.info().id + ' ' + start.rules + ' ' + start.visibility + ' ' + start.opening + ' ' +
                       std::to_string(start.size) + ' ' + std::to_string(start.first);
    for (const std::string& formation : start.formations) {
        text += ';' + formation;
    }
    for (const std::vector<Point>& stones : start.stones) {
        text += ';';
        for (const Point point : stones) {
            text += game.pointName(point);
        }
    }
    for (const Move& move : match.tree.movesTo(node)) {
        text += ' ' + game.moveText(move);
    }
    return fingerprint(QByteArray::fromStdString(text));
}

bool MatchFolder::add(const MatchRecord& record) const {
    // The date is left out of the name, since a foreign file's is only that of the copy.
    MatchRecord undated = record;
    undated.date = {};
    undated.extras.remove("date");
    const QString path = pathOf(fingerprint(matchBytes(undated)) + ".zqm");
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
        const QString& path = paths[done];
        const auto take = [&](const std::function<MatchRecord()>& read) {
            try {
                const MatchRecord record = whole(read(), QFileInfo(path));
                ++(add(record) ? report.added : report.alreadyThere);
                for (const Reason& warning : record.warnings) {
                    report.warnings.push_back({path, warning});
                }
            } catch (const Refusal& refusal) {
                report.problems.push_back({path, refusal.reason()});
            }
            return !stop.stop_requested();
        };
        try {
            visitMatches(path, take);
        } catch (const Refusal& refusal) {
            report.problems.push_back({path, refusal.reason()});
        }
        progress(done + 1, static_cast<int>(paths.size()));
    }
    return report;
}

} // namespace zhanqi
