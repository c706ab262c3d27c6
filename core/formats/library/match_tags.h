#pragma once

#include <QMap>
#include <QStringList>

namespace zhanqi {

/// A favourite is a game with this tag.
inline const QString kFavourite = "★";

/// What the user has called the library's games and collections, in a file of its own that the index never replaces.
/// Games go by MatchSummary::path. Whatever writes throws Refusal.
class MatchTags {
public:
    explicit MatchTags(QString file) : file_(std::move(file)) {}

    /// Every game that has any.
    QMap<QString, QStringList> byGame() const;
    QStringList gamesWith(const QString& tag) const;
    /// Adds some tags to each of the games, and takes others off.
    void change(const QStringList& games, const QStringList& added, const QStringList& removed) const;
    void forget(const QStringList& games) const;

    /// Empty unless the user has renamed it.
    QString titleOf(const QString& collection) const;
    void setTitle(const QString& collection, const QString& title) const;

private:
    QString file_;
};

/// Tags as people type them, parted by commas of either width.
QStringList parseTags(const QString& text);

} // namespace zhanqi
