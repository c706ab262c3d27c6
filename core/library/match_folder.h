#pragma once

#include "core/record/records.h"

#include <QDir>

namespace zhanqi {

/// A folder of `.zqm` files. Its functions may run on any thread.
class MatchFolder {
public:
    explicit MatchFolder(QString path) : path_(std::move(path)) {}

    QString pathOf(const QString& fileName) const { return QDir(path_).filePath(fileName); }

    /// Returns the path of its file, which is not written again if it is there already. Throws Refusal.
    QString add(const MatchRecord& record) const;

private:
    QString path_;
};

} // namespace zhanqi
