#pragma once

#include "core/formats/match_folder.h"

#include <QHash>

namespace zhanqi {

/// Summaries kept between runs. It is only a cache: what is missing, stale or damaged is simply not found.
class MatchIndex {
public:
    explicit MatchIndex(QString path);

    std::optional<MatchSummary> find(const QFileInfo& file);
    void insert(const QFileInfo& file, const MatchSummary& summary);
    /// With `complete`, every file has been asked for, and the entries of all others are dropped.
    void save(bool complete);

private:
    QString path_;
    /// Lines of JSON, by a file's name, size and time.
    QHash<QByteArray, QByteArray> unasked_;
    QHash<QByteArray, QByteArray> current_;
    bool grown_ = false;
};

} // namespace zhanqi
