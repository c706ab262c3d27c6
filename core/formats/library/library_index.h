#pragma once

#include "core/formats/library/database.h"
#include "core/formats/library/index_entry.h"

#include <QDir>

/// The library's index: its tables, and how rows come and go. It holds nothing that the files do not.
namespace zhanqi {

enum class IndexUse { Reading, Writing };

/// Runs `work` on the index of that data folder, which is made if need be. If it proves damaged it is deleted, so that
/// the Refusal can be answered by bringing a new one up to date.
void withIndex(const QDir& dataFolder, IndexUse use, const std::function<void(Database&)>& work);

/// Adds the games of one file. Use it inside a transaction, and finish it there.
class SourceWriter {
public:
    /// `file` is from the data folder. What the index had of it is dropped.
    SourceWriter(Database& index, const QString& file, QString collection);

    /// In place of any game with that path.
    void add(IndexEntry entry, const QString& path);
    void noteUnreadable(const QString& path);
    /// `stamp` is what stampOf gave before the file was read.
    void finish(const QString& stamp, const QString& title = {});

private:
    void addSeats(const IndexEntry& entry, qint64 game);
    void writePostings();

    Database& index_;
    QString collection_;
    qint64 source_;
    std::vector<Posting> postings_;
};

/// Changes whenever the file does.
QString stampOf(const QFileInfo& file);
void dropSource(Database& index, const QString& file);
void dropGame(Database& index, const QString& path);

/// The columns of `games` that summaryIn reads.
inline constexpr auto kSummaryColumns = "path, collection, origin, game, rules, opening, date, players, result, moves";
MatchSummary summaryIn(const QSqlQuery& row);
/// The game in that column, whose rules are in the next. Throws Refusal for a game or rules that there are not, which
/// only damage can have put there.
const Game& indexedGame(const QSqlQuery& row, int column);

} // namespace zhanqi
