#pragma once

#include "core/library/match_search.h"

#include <QListWidget>

namespace zhanqi {

/// The parts of the library to choose from: all of it, its collections, the favourites and each
/// tag. Several collections can be chosen together.
class CollectionList : public QListWidget {
    Q_OBJECT

public:
    CollectionList();

    /// Keeps what is chosen, if it is still there. Neither of these emits `chosen`.
    void setContent(const Facets& facets);
    /// An empty id for the whole library. It need not be listed yet.
    void choose(const QString& collection);

    /// Empty for all.
    QStringList collections() const { return collections_; }
    QString tag() const { return tag_; }
    /// If that alone is chosen.
    std::optional<Collection> chosenImport() const;

signals:
    void chosen();

private:
    void fill();
    void takeSelection();

    std::vector<Collection> listed_;
    int total_ = 0;
    QMap<QString, int> tagCounts_;
    QStringList collections_;
    QString tag_;
};

} // namespace zhanqi
