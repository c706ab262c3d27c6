#include "core/backup/backup.h"

#include "core/backup/backup_file.h"
#include "core/backup/ini_merge.h"
#include "core/backup/shared_games.h"
#include "core/formats/files.h"
#include "core/formats/ini_file.h"
#include "core/formats/problem_file.h"
#include "core/library/library.h"
#include "core/library/match_folder.h"
#include "core/library/stored_collection.h"

#include <QDirIterator>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QTemporaryDir>

namespace zhanqi {
namespace {

/// Locks, spare copies, indexes and other backups are no data.
bool isData(const QString& path) {
    static const QRegularExpression others(R"(\.(lock|ini\.bak|zqb|cache)$|\.sqlite(-wal|-shm)?$|^restoring-)");
    return !path.contains(others);
}

/// Nothing if it cannot be read.
std::optional<MatchRecord> matchIfReadable(const QString& path) {
    try {
        return readMatch(path);
    } catch (const Refusal&) {
        return std::nullopt;
    }
}

bool haveSameBytes(const QString& one, const QString& other) {
    constexpr qint64 kChunk = 1 << 20;
    QFile first(one);
    QFile second(other);
    bool areSame = first.size() == second.size() && first.open(QIODevice::ReadOnly) && second.open(QIODevice::ReadOnly);
    while (areSame && !first.atEnd()) {
        const QByteArray chunk = first.read(kChunk);
        areSame = !chunk.isEmpty() && chunk == second.read(kChunk);
    }
    return areSame;
}

/// Takes the files of an unpacked backup into the data folder.
class Restorer {
public:
    Restorer(const QDir& unpacked, const QDir& folder) : from_(unpacked), to_(folder) {}

    std::vector<FileProblem> run(QStringList paths) {
        // A collection of version 1 is read by the files beside it, and whether a game is over goes by the scores.
        std::ranges::stable_partition(paths, [](const QString& path) { return extensionOf(path) == "zqc"; });
        std::ranges::stable_partition(paths, [](const QString& path) { return extensionOf(path) != "ini"; });
        const auto bringsGames = [&](const QString& path) {
            return (path.startsWith("matches/") || path.startsWith("collections/")) &&
                   !haveSameBytes(from_.filePath(path), to_.filePath(path));
        };
        if (std::ranges::any_of(paths, bringsGames)) {
            renamed_ = unifySharedGames(from_, Library(to_));
        }
        for (const QString& path : paths) {
            take(path);
        }
        return remarks_;
    }

private:
    void take(const QString& path) {
        static const QRegularExpression running(R"(^current(-\d+)?\.zqm$)");
        static const QRegularExpression stored(R"(^collections/[^/]+\.zqc$)");
        const QString target = renamed_.value(path, path);
        if (!isData(path) || haveSameBytes(from_.filePath(path), to_.filePath(target))) {
            return;
        }
        if (path.contains(running)) {
            takeRunningGame(path);
        } else if (path == kTagFile && (to_.exists(path) || !renamed_.isEmpty())) {
            mergeTags();
        } else if (!to_.exists(target)) {
            move(path, target);
        } else if (isIniOfFolder(path)) {
            mergeIni(from_.filePath(path), to_.filePath(path));
        } else if (path.contains(stored)) {
            mergeCollection(path);
        } else if (!(extensionOf(path) == kProblemsExtension && mergeProblems(path)) &&
                   !(target == path && path.startsWith("matches/") && addAsAnotherGame(path))) {
            remarks_.push_back({to_.filePath(target), Code::KeptOverBackup});
        }
    }

    static bool isIniOfFolder(const QString& path) {
        return extensionOf(path) == "ini" && !path.contains('/') && !path.startsWith("unreadable-");
    }

    void move(const QString& path, const QString& target) {
        QFileInfo(to_, target).dir().mkpath(".");
        if (QFile file(from_.filePath(path)); !file.rename(to_.filePath(target))) {
            throw Refusal(Code::CannotWrite, {file.errorString().toStdString()});
        }
    }

    /// Into a slot that no window has, unless that game has been played on or finished here.
    void takeRunningGame(const QString& path) {
        const std::optional<MatchRecord> game = matchIfReadable(from_.filePath(path));
        const QStringList finished =
            QSettings(to_.filePath("scores.ini"), QSettings::IniFormat).value("counted").toStringList();
        const auto isThatGame = [&](const QString& name) {
            const std::optional<MatchRecord> other = matchIfReadable(to_.filePath(name));
            return game && other ? identityOf(*game) == identityOf(*other)
                                 : haveSameBytes(from_.filePath(path), to_.filePath(name));
        };
        if ((game && finished.contains(identityOf(*game))) ||
            std::ranges::any_of(QDir(to_.path()).entryList({"current*.zqm"}, QDir::Files), isThatGame)) {
            return;
        }
        const auto isFree = [&](const QString& name) {
            return !to_.exists(name) && !to_.exists(QString(name).replace("current", "desk").replace(".zqm", ".lock"));
        };
        QString name = path;
        for (int number = 2; !isFree(name); ++number) {
            name = QString("current-%1.zqm").arg(number);
        }
        move(path, name);
    }

    /// For a file whose name is taken by another game, or by one that is damaged. False if it is the same game.
    bool addAsAnotherGame(const QString& path) {
        const std::optional<MatchRecord> theirs = matchIfReadable(from_.filePath(path));
        const std::optional<MatchRecord> ours = matchIfReadable(to_.filePath(path));
        const auto isSameGame = [&] {
            return identityOf(*ours) == identityOf(*theirs) && ours->date == theirs->date &&
                   (ours->date.isInstant() || ours->match.tree.mainLine() == theirs->match.tree.mainLine());
        };
        if (!theirs || theirs->damage || (ours && !ours->damage && isSameGame())) {
            return false;
        }
        renamed_[path] = to_.relativeFilePath(MatchFolder(to_.absoluteFilePath("matches")).add(*theirs));
        return true;
    }

    void mergeCollection(const QString& path) {
        StoredCollection ours(to_, path);
        QSet<QString> held;
        ours.forEach([&](const StoredCollection::Line& line) {
            if (!QJsonDocument::fromJson(line.match).isNull()) {
                held += line.copy.path;
            }
        });
        std::vector<StoredCollection::Line> missing;
        StoredCollection(from_, path).forEach([&](const StoredCollection::Line& line) {
            if (!held.contains(line.copy.path) && !QJsonDocument::fromJson(line.match).isNull()) {
                missing.push_back(line);
            }
        });
        if (!missing.empty()) {
            ours.rewrite(missing);
        }
    }

    /// False if either file cannot be read, or they are too many together.
    bool mergeProblems(const QString& path) {
        try {
            ProblemSet ours = parseProblemSet(readBytes(to_.filePath(path)));
            ProblemSet missing = parseProblemSet(readBytes(from_.filePath(path)));
            std::erase_if(missing.problems, [&](const Puzzle& theirs) {
                return std::ranges::count(ours.problems, theirs.id, &Puzzle::id) > 0;
            });
            if (!missing.problems.empty()) {
                std::ranges::copy(missing.problems, std::back_inserter(ours.problems));
                writeBytes(to_.filePath(path), problemSetBytes(ours));
            }
            return true;
        } catch (const Refusal&) {
            return false;
        }
    }

    void mergeTags() {
        TagsByGame tags = Library(from_).tags().byGame();
        for (const auto& [before, after] : renamed_.asKeyValueRange()) {
            const QStringList moved = tags.take(before);
            tags[after] += moved;
        }
        const MatchTags ours = Library(to_).tags();
        ours.add(tags);
        const QMap<QString, QString> titles = Library(from_).tags().titles();
        for (const auto& [collection, title] : titles.asKeyValueRange()) {
            if (!ours.titles().contains(collection)) {
                ours.setTitle(collection, title);
            }
        }
    }

    QDir from_;
    QDir to_;
    /// The paths of games that had to take another.
    QMap<QString, QString> renamed_;
    std::vector<FileProblem> remarks_;
};

} // namespace

std::vector<FileProblem> backUp(const QDir& dataFolder, const QString& target, const Progress& progress) {
    std::vector<FileProblem> remarks = checkIniFiles(dataFolder);
    QStringList paths;
    for (QDirIterator files(dataFolder.absolutePath(), QDir::Files,
                            QDirIterator::Subdirectories | QDirIterator::FollowSymlinks);
         files.hasNext();) {
        progress.heedStop();
        const QFileInfo file = files.nextFileInfo();
        const QString path = dataFolder.relativeFilePath(file.filePath());
        if (!isData(path) || file == QFileInfo(target)) {
            continue;
        }
        if (isPortablePath(path)) {
            paths += path;
        } else {
            remarks.push_back({file.filePath(), Code::NameNotPortable});
        }
    }
    paths.sort();
    packFiles(dataFolder, paths, target, progress);
    return remarks;
}

std::vector<FileProblem> restore(const QString& backup, const QDir& dataFolder, const Progress& progress) {
    dataFolder.mkpath(".");
    // On the same disk, so that each file can be moved into place whole.
    const QTemporaryDir unpacked(dataFolder.absoluteFilePath("restoring-XXXXXX"));
    if (!unpacked.isValid()) {
        throw Refusal(Code::DataFolderNotWritable);
    }
    const QStringList paths = unpackFiles(backup, QDir(unpacked.path()), progress);
    // Each profile but the first has a folder of its own, which is laid out like the data folder.
    static const QRegularExpression profile("^profiles/[^/]+/");
    QMap<QString, QStringList> byProfile;
    for (const QString& path : paths) {
        const QString folder = profile.match(path).captured();
        byProfile[folder] += path.mid(folder.size());
    }
    std::vector<FileProblem> remarks;
    for (const auto& [folder, own] : byProfile.asKeyValueRange()) {
        const QDir target(dataFolder.filePath(folder));
        std::ranges::copy(checkIniFiles(target), std::back_inserter(remarks));
        std::ranges::copy(Restorer(QDir(unpacked.filePath(folder)), target).run(own), std::back_inserter(remarks));
        // This gives each its spare copy.
        std::ranges::copy(checkIniFiles(target), std::back_inserter(remarks));
    }
    return remarks;
}

} // namespace zhanqi
