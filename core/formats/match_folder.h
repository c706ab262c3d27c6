#pragma once

#include "core/formats/records.h"

#include <QDir>

namespace zhanqi {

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

private:
    QString path_;
};

/// Takes what matchBytes gives. Two matches have the same number if they differ at most in their dates and reviews, in
/// who recorded them, and in the files and lines that they were imported from.
qint64 undatedFingerprint(const QByteArray& match);
/// Stands for the start and the moves up to `node`. It is stored, so it must never change.
QString lineFingerprint(const Match& match, MoveTree::Node node);

} // namespace zhanqi
