#pragma once

#include "core/library/database.h"
#include "core/library/index_entry.h"
#include "core/library/match_tags.h"

#include <QFileInfo>

/// The tables of the library's index, and how rows come and go. Whatever writes belongs inside a transaction.
///
/// A game can have several copies: a line in each collection that has it, and a file of its own. The index lists them
/// all, and describes the game by the one of the highest rank.
namespace zhanqi {

/// Unless it has them. Throws Code::IndexDamaged if it has those of another version.
void createTables(Database& index);

struct GameCopy {
    static constexpr int kRankOfFile = 1 << 30;

    /// See MatchSummary::path.
    QString path;
    int rank = kRankOfFile;
    /// Where it lies in a collection. Only good while that file's stamp is the same.
    qint64 offset = 0;
    qint64 size = 0;
};

/// Adds the copies that one file holds.
class SourceWriter {
public:
    /// `file` is from the data folder. What the index had of it is dropped. An edited copy is in no collection.
    SourceWriter(Database& index, const QString& file, const QString& collection);
    /// For a source that is listed already, and only for `describe` and `flush`.
    SourceWriter(Database& index, qint64 source) : index_(index), source_(source) {}

    qint64 source() const { return source_; }
    void add(IndexEntry entry, const GameCopy& copy);
    /// Makes this source's copy the one that the game is described by.
    void describe(qint64 game, IndexEntry entry);
    void noteUnreadable(qint64 offset, qint64 size);
    void flush();
    /// `stamp` is what stampOf gave before the file was read.
    void finish(const QString& stamp, const QString& title = {}, bool awaitsUpgrade = false);

private:
    void addSeats(const IndexEntry& entry, qint64 game);

    Database& index_;
    qint64 source_;
    std::vector<Posting> postings_;
};

/// Changes whenever the file does.
QString stampOf(const QFileInfo& file);
/// Each of these two lists in `vacant` the games that it leaves undescribed, since they may have other copies.
void dropSource(Database& index, const QString& file);
void dropCopies(Database& index, qint64 game, qint64 source);

/// A copy that the library has of a game which is on its way in.
struct SameGame {
    /// The path and rank that the newcomer should have, to be a copy of that game.
    GameCopy place;
    QString title;
    /// Or else one of the two is a misreading of the other. See mayBeMisread.
    bool isExact = true;
};

/// The exact ones first.
std::vector<SameGame> findSameGames(Database& index, const IndexEntry& entry);

/// In place of what those games had.
void writeTags(Database& index, const TagsByGame& tags);

/// What summaryIn reads, for a condition on `games` to follow.
extern const QString kSummaryQuery;
MatchSummary summaryIn(const QSqlQuery& row);
/// The game in that column, whose rules are in the next. Throws Refusal for a game or rules that there are not, which
/// only damage can have put there.
const Game& indexedGame(const QSqlQuery& row, int column);

} // namespace zhanqi
