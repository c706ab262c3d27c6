#pragma once

#include "core/formats/records.h"

#include <QDir>

#include <functional>
#include <stop_token>

namespace zhanqi {

/// What a list shows of a match.
struct MatchSummary {
    QString fileName;
    const Game* game = nullptr;
    std::string rules;
    /// Milliseconds since 1970: when it was played, or else when its file was last changed.
    qint64 date = 0;
    std::vector<Participant> players;
    std::optional<Outcome> outcome;
    int moves = 0;
};

struct FolderListing {
    std::vector<MatchSummary> matches;
    std::vector<FileProblem> problems;
};

struct ImportReport {
    int added = 0;
    int alreadyThere = 0;
    std::vector<FileProblem> problems;
    /// About files that were added all the same.
    std::vector<FileProblem> warnings;
};

/// A folder of `.zqm` files. Its functions may run on any thread.
class MatchFolder {
public:
    explicit MatchFolder(QString path) : path_(std::move(path)) {}

    QString pathOf(const QString& fileName) const { return QDir(path_).filePath(fileName); }

    /// Returns false if the same match is there already. Throws Refusal.
    bool add(const MatchRecord& record) const;
    /// Reads only the files that have changed since the last listing, which it keeps in an index beside them.
    FolderListing list(const std::stop_token& stop = {}) const;
    /// Adds every match in or below the sources. `progress` gets the number of files done and their total.
    ImportReport import(const QStringList& sources, const std::function<void(int, int)>& progress,
                        const std::stop_token& stop = {}) const;

private:
    QString path_;
};

/// Stands for the start and the moves up to `node`. It is stored, so it must never change.
QString lineFingerprint(const Match& match, MoveTree::Node node);

} // namespace zhanqi
