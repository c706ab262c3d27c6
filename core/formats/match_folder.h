#pragma once

#include "core/formats/records.h"

#include <QDir>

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
    /// Nothing for an unfinished match.
    std::optional<Result> result;
    int moves = 0;
};

struct FolderListing {
    std::vector<MatchSummary> matches;
    std::vector<FileProblem> problems;
};

/// A folder of `.zqm` files. Its functions may run on any thread.
class MatchFolder {
public:
    explicit MatchFolder(QString path) : path_(std::move(path)) {}

    QString pathOf(const QString& fileName) const { return QDir(path_).filePath(fileName); }

    struct Filed {
        QString path;
        /// False if that file held the same match already.
        bool isNew;
    };

    /// A match with no date of its own is filed under `copyDate`, if that is given. Throws Refusal.
    Filed add(const MatchRecord& record, const QDateTime& copyDate = {}) const;
    /// Reads only the files that have changed since the last listing, which it keeps in an index beside them.
    FolderListing list(const std::stop_token& stop = {}) const;

private:
    QString path_;
};

/// Stands for the start and the moves up to `node`. It is stored, so it must never change.
QString lineFingerprint(const Match& match, MoveTree::Node node);

} // namespace zhanqi
