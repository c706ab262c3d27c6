#include "core/library/match_import.h"

#include "core/formats/files.h"
#include "core/formats/match_json.h"
#include "core/library/index_file.h"
#include "core/library/index_update.h"
#include "core/library/new_collection.h"
#include "core/library/stored_collection.h"

namespace zhanqi {
namespace {

constexpr int kMostListed = 100;

/// Ends the reading of a file that so far has had a hundred bad games for each good one.
class Patience {
public:
    void noteRead() { ++read_; }
    /// Throws Refusal.
    void noteFailure() {
        constexpr int kFailuresTried = 1000;
        if (++failed_ >= kFailuresTried && failed_ > 100 * read_) {
            throw Refusal(Code::NotGames);
        }
    }

private:
    int read_ = 0;
    int failed_ = 0;
};

/// What a file has to say of its games, of which there may be a million.
struct Remarks {
    int count = 0;
    std::vector<FileProblem> listed;

    void add(FileProblem remark) {
        if (++count <= kMostListed) {
            listed.push_back(std::move(remark));
        }
    }

    void appendTo(std::vector<FileProblem>& all, int& total) const {
        all.insert(all.end(), listed.begin(), listed.end());
        if (count > kMostListed) {
            all.push_back({listed.back().path, {Code::MoreProblems, {std::to_string(count - kMostListed)}}});
        }
        total += count;
    }
};

MatchDate changedAt(const FoundPath& path) {
    const qint64 seconds = changeTime(path);
    // An archive that keeps no times gives its files 0.
    return seconds == 0 ? MatchDate() : MatchDate::ofInstant(QDateTime::fromSecsSinceEpoch(seconds));
}

QString titleFor(const ImportRequest& request) {
    const QFileInfo first(QDir::cleanPath(QFileInfo(request.sources.value(0)).absoluteFilePath()));
    const QString own = first.isDir() ? first.fileName() : first.completeBaseName();
    return !request.title.isEmpty() ? request.title : request.sources.size() > 1 ? first.dir().dirName() : own;
}

void visitFoundFile(const FoundPath& file, const ReadOptions& options, const MatchVisitor& visit,
                    const Progress& progress) {
    if (const QString path = shownPath(file); isCollectionFormat(path)) {
        streamMatches(path, options, visit, progress);
    } else {
        visitMatches({QFileInfo(path).fileName(), readFoundFile(file), options}, visit, progress);
    }
}

/// It reads up to the first game that is in doubt.
bool needsRules(const FoundPath& file, const ReadOptions& options, const Progress& progress) {
    if (!mayLeaveRulesUnsaid(shownPath(file))) {
        return false;
    }
    bool isInDoubt = false;
    Patience patience;
    const auto check = [&](const std::function<MatchRecord()>& read, int /*number*/) {
        bool isGood = false;
        try {
            const MatchRecord record = read();
            isInDoubt = record.hasRulesInDoubt();
            isGood = !record.damage;
        } catch (const Refusal&) {
            // The import says why.
        }
        isGood ? patience.noteRead() : patience.noteFailure();
        if (isInDoubt) {
            throw Refusal(Code::RulesNeeded);
        }
    };
    try {
        visitFoundFile(file, options, check, {.stop = progress.stop});
    } catch (const Refusal&) {
        return isInDoubt;
    }
    return false;
}

class Importer {
public:
    Importer(NewCollection& collection, const ImportRequest& request) : collection_(collection), request_(request) {}

    ImportReport run(const Progress& progress) {
        try {
            const ImportSources sources = findImportSources(request_.sources, progress);
            report_ = {.notRead = static_cast<int>(sources.problems.size()),
                       .problems = sources.problems,
                       .otherFiles = sources.otherFiles};
            ReadOptions options = request_.options;
            if (sources.files.size() > 1) {
                options.rulesUse = ReadOptions::RulesUse::WhereUnsaid;
            }
            std::size_t done = 0;
            for (const FoundPath& file : sources.files) {
                import(file, options, progress.part(done, sources.files.size()));
                progress.reach(++done, sources.files.size());
            }
        } catch (const Cancelled&) {
            report_.wasCancelled = true;
        } catch (const WriteFailure& failure) {
            throw failure.refusal;
        }
        report_.collection = collection_.finish();
        return std::move(report_);
    }

private:
    /// What cannot be written ends the import, so it must not be taken for a fault of the file being read.
    struct WriteFailure {
        Refusal refusal;
    };

    void add(MatchRecord& record, const QString& fileName, const MatchDate& fileDate) {
        if (!record.shownDate().isKnown() && !record.extras.contains("date")) {
            record.fileDate = fileDate;
        }
        if (!record.extras.contains("importedFrom")) {
            record.extras["importedFrom"] = fileName;
        }
        dropStoredKeys(record);
        seatGuests(record);
        const QStringList tags = parseTags(std::exchange(record.tags, {}).join(','));
        const QByteArray match = collectionLine(matchBytes(record));
        IndexEntry entry = indexEntryOf(record);
        try {
            ++(collection_.add(match, std::move(entry), tags) ? report_.added : report_.alreadyThere);
        } catch (const Refusal& refusal) {
            throw WriteFailure{refusal};
        }
    }

    void import(const FoundPath& file, const ReadOptions& options, const Progress& progress) {
        const QString path = shownPath(file);
        const QString fileName = QFileInfo(path).fileName();
        const int before = report_.added + report_.alreadyThere;
        Remarks problems;
        Remarks warnings;
        Patience patience;
        const auto take = [&](const std::function<MatchRecord()>& read, int number) {
            const auto placed = [&](const Reason& reason) {
                const bool isOfFile = number == 0 || reason.code == Code::AtLine;
                return FileProblem{path,
                                   isOfFile ? reason : Reason(Code::InGame, {std::to_string(number)}).because(reason)};
            };
            try {
                MatchRecord record = read();
                if (record.hasRulesInDoubt()) {
                    throw Refusal(Code::RulesInDoubt);
                }
                // The time of a file of many games says nothing of any one.
                add(record, fileName, number == 0 ? changedAt(file) : MatchDate());
                for (const Reason& warning : record.warnings) {
                    warnings.add(placed(warning));
                }
                patience.noteRead();
            } catch (const Refusal& refusal) {
                problems.add(placed(refusal.reason()));
                patience.noteFailure();
            }
        };
        try {
            if (options.rules.empty() && !request_.areRulesChecked && needsRules(file, options, progress)) {
                throw Refusal(Code::RulesNeeded);
            }
            visitFoundFile(file, options, take, progress);
        } catch (const Refusal& refusal) {
            problems = refusal.reason().code == Code::NotGames ? Remarks() : problems;
            report_.problems.push_back({path, refusal.reason()});
            ++report_.notRead;
        } catch (const Cancelled&) {
            report_.wasCancelled = true;
        }
        // Of a file with no good game, the first says enough.
        if (report_.added + report_.alreadyThere == before && problems.count > 1) {
            problems = {1, {{path, Reason(Code::NoGameRead).because(problems.listed.front().reason)}}};
        }
        problems.appendTo(report_.problems, report_.notRead);
        warnings.appendTo(report_.warnings, report_.warned);
    }

    NewCollection& collection_;
    const ImportRequest& request_;
    ImportReport report_;
};

} // namespace

ImportReport importMatches(const Library& library, const ImportRequest& request, const Progress& progress) {
    ImportReport report;
    try {
        withIndex(library.folder(), IndexUse::Writing, [&](Database& index) {
            // Or else it would not know what is there already.
            std::vector<FileProblem> repairs = updateIndex(library, index, {.stop = progress.stop});
            std::erase_if(repairs, [](const FileProblem& problem) {
                return problem.reason.code != Code::SettingsRepaired && problem.reason.code != Code::TagsLeadNowhere;
            });
            index.inTransaction(progress, [&] {
                NewCollection collection(library, index, titleFor(request));
                report = Importer(collection, request).run(progress);
            });
            report.warnings.insert(report.warnings.end(), repairs.begin(), repairs.end());
        });
    } catch (const Cancelled&) {
        report.wasCancelled = true;
    }
    return report;
}

QStringList filesNeedingRules(const QStringList& sources, const Progress& progress) {
    const std::set<FoundPath> files = findImportSources(sources, progress).files;
    QStringList paths;
    for (std::size_t done = 0; const FoundPath& file : files) {
        progress.reach(done++, files.size());
        if (needsRules(file, {}, progress)) {
            paths += shownPath(file);
        }
    }
    return paths;
}

} // namespace zhanqi
