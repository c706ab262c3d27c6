#pragma once

#include <QMap>
#include <QStringList>

namespace zhanqi {

/// A favourite is a game with this tag.
inline const QString kFavourite = "★";
/// From the data folder.
inline const QString kTagFile = "tags.ini";

/// By MatchSummary::path.
using TagsByGame = QMap<QString, QStringList>;

/// What the user has called the library's games and collections, in a file of its own. The index has a copy to search.
/// Whatever writes throws Refusal.
class MatchTags {
public:
    explicit MatchTags(QString file) : file_(std::move(file)) {}

    /// Every game that has any.
    TagsByGame byGame() const;
    /// Adds some tags to each of the games, and takes others off. Returns what each then has.
    TagsByGame change(const QStringList& games, const QStringList& added, const QStringList& removed) const;
    /// Gives each game those that it lacks.
    void add(const TagsByGame& tags) const;
    void forget(const QStringList& games) const;

    /// Of the collections that the user has renamed, by their ids.
    QMap<QString, QString> titles() const;
    void setTitle(const QString& collection, const QString& title) const;

private:
    QString file_;
};

/// Tags as people type them, with commas of either width between.
QStringList parseTags(const QString& text);

} // namespace zhanqi
