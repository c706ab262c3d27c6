#include "core/formats/match_import.h"

#include "core/formats/files.h"

#include <set>

namespace zhanqi {
namespace {

// Qt's own folder listing leaves out, without a word, any name that is not valid UTF-8. That is what a Chinese name
// is once it has come out of a zip made on Windows.
namespace fs = std::filesystem;

/// Kinds that can hold games and that we do not read. They are listed, where a picture would be passed over.
const QStringList kUnreadKinds{"rif", "bdt", "wzq", "ren", "rdf", "pgn", "db", "zip", "rar", "7z", "gz", "xz", "tar"};

QString shown(const fs::path& path) {
    return QFileInfo(path).filePath();
}

QDateTime changedAt(const fs::path& path) {
    std::error_code error;
    const auto time = std::chrono::file_clock::to_sys(fs::last_write_time(path, error));
    return error ? QDateTime()
                 : QDateTime::fromSecsSinceEpoch(
                       std::chrono::floor<std::chrono::seconds>(time).time_since_epoch().count());
}

class Importer {
public:
    Importer(const MatchFolder& folder, const Progress& progress) : folder_(folder), progress_(progress) {}

    ImportReport run(const QStringList& sources) {
        try {
            for (const QString& source : sources) {
                const QFileInfo info(source);
                if (info.isDir()) {
                    search(info.filesystemFilePath());
                } else if (!info.exists() && source.contains(QChar::ReplacementCharacter)) {
                    report_.problems.push_back({source, Code::NameNotDecoded});
                } else if (!isAppleDouble(source)) {
                    files_.insert(info.filesystemFilePath());
                }
            }
            std::size_t done = 0;
            for (const fs::path& file : files_) {
                import(file, progress_.part(done, files_.size()));
                progress_.reach(++done, files_.size());
            }
        } catch (const Cancelled&) {
            report_.wasCancelled = true;
        }
        return std::move(report_);
    }

private:
    /// Follows links, and enters each folder once.
    void search(const fs::path& top) {
        for (std::vector<fs::path> pending{top}; !pending.empty();) {
            const fs::path folder = std::move(pending.back());
            pending.pop_back();
            std::error_code error;
            if (!searched_.insert(fs::canonical(folder, error)).second && !error) {
                continue;
            }
            for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
                 entry.increment(error)) {
                progress_.heedStop();
                if (std::error_code unknown; entry->is_directory(unknown)) {
                    pending.push_back(entry->path());
                } else {
                    sort(entry->path());
                }
            }
            if (error) {
                report_.problems.push_back({shown(folder), {Code::CannotRead, {error.message()}}});
            }
        }
    }

    void sort(const fs::path& file) {
        const QString path = shown(file);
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

    void import(const fs::path& file, const Progress& progress) {
        const QString path = shown(file);
        const QDateTime copyDate = changedAt(file);
        const auto take = [&](const std::function<MatchRecord()>& read, int number) {
            const auto placed = [&](const Reason& reason) {
                return FileProblem{path, number == 0 ? reason
                                                     : Reason(Code::InGame, {std::to_string(number)}).because(reason)};
            };
            try {
                const MatchRecord record = read();
                if (record.damage) {
                    throw Refusal(*record.damage);
                }
                ++(folder_.add(record, copyDate).isNew ? report_.added : report_.alreadyThere);
                std::ranges::transform(record.warnings, std::back_inserter(report_.warnings), placed);
            } catch (const Refusal& refusal) {
                report_.problems.push_back(placed(refusal.reason()));
            }
        };
        try {
            visitMatches({QFileInfo(path).fileName(), readFoundFile(file)}, take, progress);
        } catch (const Refusal& refusal) {
            report_.problems.push_back({path, refusal.reason()});
        }
    }

    const MatchFolder& folder_;
    const Progress& progress_;
    const QStringList patterns_ = matchPatterns();
    std::set<fs::path> searched_;
    std::set<fs::path> files_;
    ImportReport report_;
};

} // namespace

ImportReport importMatches(const MatchFolder& folder, const QStringList& sources, const Progress& progress) {
    return Importer(folder, progress).run(sources);
}

bool isAppleDouble(const QString& path) {
    return QFileInfo(path).fileName().startsWith("._");
}

} // namespace zhanqi
