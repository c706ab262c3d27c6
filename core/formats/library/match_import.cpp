#include "core/formats/library/match_import.h"

#include "core/formats/collection_file.h"
#include "core/formats/files.h"
#include "core/formats/library/found_files.h"
#include "core/formats/library/library_index.h"
#include "core/formats/match_json.h"

#include <QUuid>

#include <set>
#include <unordered_map>

namespace zhanqi {
namespace {

/// Kinds that can hold games and that we do not read. They are listed, where a picture would be passed over.
const QStringList kUnreadKinds{"bdt", "wzq", "ren", "rdf", "pgn", "db", "zip", "rar", "7z", "gz", "xz", "tar"};

QDateTime changedAt(const FoundPath& path) {
    const qint64 seconds = changeTime(path);
    // An archive that keeps no times gives its files 0.
    return seconds == 0 ? QDateTime() : QDateTime::fromSecsSinceEpoch(seconds);
}

QString titleFor(const ImportRequest& request) {
    const QFileInfo first(QDir::cleanPath(QFileInfo(request.sources.value(0)).absoluteFilePath()));
    const QString own = first.isDir() ? first.fileName() : first.completeBaseName();
    return !request.title.isEmpty() ? request.title : request.sources.size() > 1 ? first.dir().dirName() : own;
}

/// A collection's file and its part of the index, as they grow. Use it inside a transaction.
class NewCollection {
public:
    /// What cannot be written ends the import, so it must not be taken for a fault of the file being read.
    struct Failure {
        Refusal refusal;
    };

    NewCollection(const QDir& folder, Database& index, QString title)
        : index_(index), title_(std::move(title)), file_(folder.filePath(collectionFile(id_))),
          writer_(index, collectionFile(id_), id_) {
        folder.mkpath("collections");
        openOrRefuse(file_, QIODevice::WriteOnly);
        writeOrRefuse(file_, collectionHeader(title_));
    }

    /// How many such games the library has. A date that is only that of a copy does not make it another game.
    int copiesOf(const IndexEntry& entry, bool hasOwnDate) {
        try {
            return index_
                .value("SELECT count(*) FROM games WHERE fingerprint = ? AND (? OR +date = ?)",
                       {entry.fingerprint, !hasOwnDate, entry.summary.date})
                .toInt();
        } catch (const Refusal& refusal) {
            throw Failure{refusal};
        }
    }

    void add(const QByteArray& line, IndexEntry entry) {
        try {
            writer_.add(std::move(entry), CollectedGame{id_, file_.pos()}.path());
            writeOrRefuse(file_, line);
            isEmpty_ = false;
        } catch (const Refusal& refusal) {
            throw Failure{refusal};
        }
    }

    /// Returns its id, or nothing if it is empty and so is not kept.
    QString finish() {
        if (isEmpty_) {
            dropSource(index_, collectionFile(id_));
            return {};
        }
        commitOrRefuse(file_);
        writer_.finish(stampOf(QFileInfo(file_.fileName())), title_);
        return id_;
    }

private:
    Database& index_;
    QString id_ = QUuid::createUuid().toString(QUuid::Id128).right(10);
    QString title_;
    QSaveFile file_;
    SourceWriter writer_;
    bool isEmpty_ = true;
};

class Importer {
public:
    Importer(NewCollection& collection, const ImportRequest& request, const Progress& progress)
        : collection_(collection), request_(request), progress_(progress) {}

    ImportReport run() {
        try {
            for (const QString& source : request_.sources) {
                const QFileInfo info(source);
                if (info.isDir()) {
                    search(foundPath(source));
                } else if (!info.exists() && source.contains(QChar::ReplacementCharacter)) {
                    report_.problems.push_back({source, Code::NameNotDecoded});
                } else if (!isAppleDouble(source)) {
                    files_.insert(foundPath(source));
                }
            }
            std::size_t done = 0;
            for (const FoundPath& file : files_) {
                import(file, progress_.part(done, files_.size()));
                progress_.reach(++done, files_.size());
            }
        } catch (const Cancelled&) {
            report_.wasCancelled = true;
        } catch (const NewCollection::Failure& failure) {
            throw failure.refusal;
        }
        report_.collection = collection_.finish();
        return std::move(report_);
    }

private:
    /// Follows links, and enters each folder once.
    void search(const FoundPath& top) {
        for (std::vector<FoundPath> pending{top}; !pending.empty();) {
            const FoundPath folder = std::move(pending.back());
            pending.pop_back();
            if (const FoundPath real = realPath(folder); real != FoundPath() && !searched_.insert(real).second) {
                continue;
            }
            try {
                listFolder(folder, [&](const FoundPath& entry, bool isFolder) {
                    progress_.heedStop();
                    if (isFolder) {
                        pending.push_back(entry);
                    } else {
                        sort(entry);
                    }
                });
            } catch (const Refusal& refusal) {
                report_.problems.push_back({shownPath(folder), refusal.reason()});
            }
        }
    }

    void sort(const FoundPath& file) {
        const QString path = shownPath(file);
        if (isAppleDouble(path)) {
            return;
        }
        if (patterns_.contains("*." + extensionOf(path))) {
            files_.insert(file);
        } else if (kUnreadKinds.contains(extensionOf(path)) && !path.endsWith("/Thumbs.db")) {
            report_.problems.push_back({path, unreadKind(path)});
        } else {
            ++report_.otherFiles;
        }
    }

    void add(MatchRecord& record, const QString& fileName, const QDateTime& copyDate) {
        const bool hasOwnDate = record.date.isValid();
        if (!hasOwnDate && !record.extras.contains("date")) {
            record.date = copyDate;
        }
        if (!record.extras.contains("importedFrom")) {
            record.extras["importedFrom"] = fileName;
        }
        const QByteArray bytes = matchBytes(record);
        const QByteArray line = collectionLine(bytes);
        IndexEntry entry = indexEntryOf(record, bytes);
        if (isKnown(entry, hasOwnDate, record.extras.contains("line"))) {
            ++report_.alreadyThere;
        } else {
            collection_.add(line, std::move(entry));
            ++report_.added;
        }
    }

    /// A bare list of moves may have the same game twice because two people fell into the same trap. So each copy in
    /// the library accounts for only one of the file's.
    bool isKnown(const IndexEntry& entry, bool hasOwnDate, bool isFromList) {
        if (!isFromList) {
            return collection_.copiesOf(entry, hasOwnDate) > 0;
        }
        const auto [copies, isFirst] = unmatchedCopies_.try_emplace(entry.fingerprint);
        if (isFirst) {
            copies->second = collection_.copiesOf(entry, hasOwnDate);
        }
        return copies->second-- > 0;
    }

    void import(const FoundPath& file, const Progress& progress) {
        const QString path = shownPath(file);
        const QString fileName = QFileInfo(path).fileName();
        unmatchedCopies_.clear();
        const auto take = [&](const std::function<MatchRecord()>& read, int number) {
            const auto placed = [&](const Reason& reason) {
                return FileProblem{path, number == 0 ? reason
                                                     : Reason(Code::InGame, {std::to_string(number)}).because(reason)};
            };
            try {
                MatchRecord record = read();
                // The time of a file of many games says nothing of any one.
                add(record, fileName, number == 0 ? changedAt(file) : QDateTime());
                std::ranges::transform(record.warnings, std::back_inserter(report_.warnings), placed);
            } catch (const Refusal& refusal) {
                report_.problems.push_back(placed(refusal.reason()));
            }
        };
        try {
            if (isCollectionFormat(path)) {
                streamMatches(path, request_.options, take, progress);
            } else {
                visitMatches({fileName, readFoundFile(file), request_.options}, take, progress);
            }
        } catch (const Refusal& refusal) {
            report_.problems.push_back({path, refusal.reason()});
        }
    }

    NewCollection& collection_;
    const ImportRequest& request_;
    const Progress& progress_;
    const QStringList patterns_ = matchPatterns();
    std::set<FoundPath> searched_;
    std::set<FoundPath> files_;
    /// By fingerprint, for the file in hand.
    std::unordered_map<qint64, int> unmatchedCopies_;
    ImportReport report_;
};

} // namespace

ImportReport importMatches(const Library& library, const ImportRequest& request, const Progress& progress) {
    ImportReport report;
    try {
        // Or else it would not know what is there already.
        library.update({.stop = progress.stop});
        withIndex(library.folder(), IndexUse::Writing, [&](Database& index) {
            index.inTransaction(progress, [&] {
                NewCollection collection(library.folder(), index, titleFor(request));
                report = Importer(collection, request, progress).run();
            });
        });
    } catch (const Cancelled&) {
        report.wasCancelled = true;
    }
    return report;
}

bool isAppleDouble(const QString& path) {
    return QFileInfo(path).fileName().startsWith("._");
}

} // namespace zhanqi
