#include "core/library/library_index.h"

#include "core/registry.h"

#include <QJsonDocument>

namespace zhanqi {
namespace {

/// Change it with the tables, or with anything that changes what they would hold of a match.
constexpr int kSchemaVersion = 2;
constexpr std::size_t kPostingsAtOnce = 1U << 20U;

// `paths` gives each game its id, for as long as the index lasts.
// In `games`, `source` is where its description is from, `date` is to sort by and `dated` is MatchDate::iso. `players`
// has a key of playerKey for each seat, and `lineup` their names alone, to sort by. `words` comes last, so that a long
// one is not read for the other columns.
// A game's postings share rows with others, so those that no longer count are listed in `dropped` until their source
// goes.
constexpr auto kSchema = R"(
    CREATE TABLE sources (id INTEGER PRIMARY KEY, file TEXT UNIQUE, collection TEXT, stamp TEXT, title TEXT,
        awaitsUpgrade INTEGER);
    CREATE TABLE paths (id INTEGER PRIMARY KEY, path TEXT UNIQUE);
    CREATE TABLE copies (source INTEGER, game INTEGER, offset INTEGER, size INTEGER, rank INTEGER, whole INTEGER,
        undated INTEGER, inDatabase INTEGER, misread INTEGER, PRIMARY KEY (source, game, offset)) WITHOUT ROWID;
    CREATE TABLE games (id INTEGER PRIMARY KEY, source INTEGER, moves INTEGER, date INTEGER, dated TEXT, game TEXT,
        rules TEXT, opening TEXT, result TEXT, origin TEXT COLLATE NOCASE, players TEXT, lineup TEXT, words TEXT);
    CREATE TABLE seats (game INTEGER, seat INTEGER, player TEXT, spelling TEXT, otherSpelling TEXT, result INTEGER,
        formation TEXT, canonical TEXT, firstAttack INTEGER, PRIMARY KEY (game, seat)) WITHOUT ROWID;
    CREATE TABLE positions (bucket INTEGER, source INTEGER, postings BLOB);
    CREATE TABLE dropped (game INTEGER, source INTEGER, PRIMARY KEY (game, source)) WITHOUT ROWID;
    CREATE TABLE vacant (game INTEGER PRIMARY KEY);
    CREATE TABLE unreadable (source INTEGER, offset INTEGER, size INTEGER);
    CREATE TABLE tags (game INTEGER, place INTEGER, tag TEXT, folded TEXT, PRIMARY KEY (game, place)) WITHOUT ROWID;
    CREATE TABLE titles (collection TEXT PRIMARY KEY, title TEXT);
    CREATE INDEX copies_game ON copies (game);
    CREATE INDEX copies_whole ON copies (whole);
    CREATE INDEX copies_undated ON copies (undated) WHERE undated IS NOT NULL;
    CREATE INDEX copies_inDatabase ON copies (inDatabase) WHERE inDatabase IS NOT NULL;
    CREATE INDEX games_source ON games (source);
    CREATE INDEX games_date ON games (date);
    CREATE INDEX games_game ON games (game, date);
    CREATE INDEX games_rules ON games (rules, date);
    CREATE INDEX games_opening ON games (opening, date);
    CREATE INDEX games_result ON games (result, date);
    CREATE INDEX games_moves ON games (moves, date);
    CREATE INDEX games_origin ON games (origin, date);
    CREATE INDEX games_lineup ON games (lineup, date);
    CREATE INDEX seats_spelling ON seats (spelling, result);
    CREATE INDEX seats_otherSpelling ON seats (otherSpelling) WHERE otherSpelling IS NOT NULL;
    CREATE INDEX seats_canonical ON seats (canonical);
    CREATE INDEX positions_bucket ON positions (bucket);
    CREATE INDEX positions_source ON positions (source);
    CREATE INDEX tags_folded ON tags (folded))";

qint64 idOfPath(Database& index, const QString& path) {
    const QVariant known = index.value("SELECT id FROM paths WHERE path = ?", {path});
    return known.isValid() ? known.toLongLong() : index.insert("INSERT INTO paths (path) VALUES (?)", {path});
}

void dropDescription(Database& index, qint64 game) {
    for (const char* statement : {"INSERT OR IGNORE INTO dropped SELECT id, source FROM games WHERE id = ?",
                                  "DELETE FROM seats WHERE game = ?", "DELETE FROM games WHERE id = ?"}) {
        index.execute(statement, {game});
    }
}

QStringList textsIn(const QVariant& json) {
    return QJsonDocument::fromJson(json.toByteArray()).toVariant().toStringList();
}

} // namespace

void createTables(Database& index) {
    const auto version = [&] { return index.value("PRAGMA user_version").toInt(); };
    if (version() == 0) {
        // With a write-ahead log, another copy of the program reads on while this one imports.
        index.executeWhenFree("PRAGMA journal_mode = WAL");
        index.inTransaction({}, [&] {
            if (version() == 0) {
                for (const QString& statement : QString(kSchema).split(';')) {
                    index.execute(statement);
                }
                index.execute(QString("PRAGMA user_version = %1").arg(kSchemaVersion));
            }
        });
    }
    if (version() != kSchemaVersion) {
        throw Refusal(Code::IndexDamaged);
    }
}

SourceWriter::SourceWriter(Database& index, const QString& file, const QString& collection) : index_(index) {
    dropSource(index, file);
    source_ = index.insert("INSERT INTO sources (file, collection) VALUES (?, ?)", {file, collection});
}

void SourceWriter::add(IndexEntry entry, const GameCopy& copy) {
    const qint64 game = idOfPath(index_, copy.path);
    const QVariant highest = index_.value("SELECT max(rank) FROM copies WHERE game = ?", {game});
    const auto& [whole, undated, inDatabase] = entry.fingerprints;
    index_.execute("INSERT INTO copies VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
                   {source_, game, copy.offset, copy.size, copy.rank, whole,
                    entry.summary.date.isInstant() && undated != whole ? QVariant(undated) : QVariant(),
                    inDatabase != 0 ? QVariant(inDatabase) : QVariant(), entry.mayBeMisread});
    // Of equals the first stays. If the game is vacant, the update goes on to choose among them.
    if (highest.isNull() || copy.rank > highest.toInt()) {
        if (!highest.isNull()) {
            dropDescription(index_, game);
        }
        describe(game, std::move(entry));
    }
}

void SourceWriter::describe(qint64 game, IndexEntry entry) {
    const MatchSummary& match = entry.summary;
    QStringList keys;
    QStringList names;
    for (const Participant& player : match.players) {
        keys += playerKey(player);
        names += player.name.left(100).simplified();
    }
    index_.execute(
        "INSERT INTO games VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        {game, source_, match.moves,
         match.date.isKnown() ? QVariant(match.date.beginning().toSecsSinceEpoch()) : QVariant(), match.date.iso(),
         QString::fromStdString(match.game->info().id), QString::fromStdString(match.rules),
         QString::fromStdString(match.opening), resultCode(*match.game, match.result), match.origin,
         keys.join("").isEmpty() ? QString() : sqlList(keys), foldedText(names.join(' ').trimmed()), entry.words});
    addSeats(entry, game);
    // If this source has described it before, its postings are there still.
    if (index_.value("SELECT 1 FROM dropped WHERE game = ? AND source = ?", {game, source_}).isValid()) {
        index_.execute("DELETE FROM dropped WHERE game = ? AND source = ?", {game, source_});
        return;
    }
    for (Posting& posting : entry.postings) {
        posting.game = static_cast<std::int32_t>(game);
        postings_.push_back(posting);
    }
    if (postings_.size() >= kPostingsAtOnce) {
        flush();
    }
}

void SourceWriter::addSeats(const IndexEntry& entry, qint64 game) {
    for (const auto& [seat, formation, firstAttack] : entry.seats) {
        const QString player = playerKey(entry.summary.players[seat]);
        if (player.isEmpty() && formation.empty()) {
            continue;
        }
        const std::optional<SeatResult> result = resultFor(seat, entry.summary.result);
        const Formation canonical = formation.empty() ? formation : canonicalFormation(*entry.summary.game, formation);
        const auto [spelling, other] = spellingsOf(player);
        index_.execute("INSERT INTO seats VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
                       {game, seat, player, spelling, other.isEmpty() ? QVariant() : other,
                        result ? QVariant(static_cast<int>(*result)) : QVariant(), QString::fromStdString(formation),
                        QString::fromStdString(canonical), firstAttack});
    }
}

void SourceWriter::flush() {
    const auto bucketOf = [](const Posting& posting) { return Posting::bucketOf(posting.key); };
    std::ranges::stable_sort(postings_, {}, bucketOf);
    for (auto first = postings_.begin(); first != postings_.end();) {
        const auto last = std::ranges::upper_bound(first, postings_.end(), bucketOf(*first), {}, bucketOf);
        const QByteArray bytes(reinterpret_cast<const char*>(&*first), (last - first) * qsizetype{sizeof(Posting)});
        index_.execute("INSERT INTO positions VALUES (?, ?, ?)", {bucketOf(*first), source_, bytes});
        first = last;
    }
    postings_.clear();
}

void SourceWriter::noteUnreadable(qint64 offset, qint64 size) {
    index_.execute("INSERT INTO unreadable VALUES (?, ?, ?)", {source_, offset, size});
}

void SourceWriter::finish(const QString& stamp, const QString& title, bool awaitsUpgrade) {
    flush();
    index_.execute("UPDATE sources SET stamp = ?, title = ?, awaitsUpgrade = ? WHERE id = ?",
                   {stamp, title, awaitsUpgrade, source_});
}

QString stampOf(const QFileInfo& file) {
    return QString("%1/%2").arg(file.size()).arg(file.fileTime(QFile::FileModificationTime).toMSecsSinceEpoch());
}

void dropSource(Database& index, const QString& file) {
    const QVariant source = index.value("SELECT id FROM sources WHERE file = ?", {file});
    if (!source.isValid()) {
        return;
    }
    for (const char* statement : {"INSERT OR IGNORE INTO vacant SELECT id FROM games WHERE source = ?",
                                  "DELETE FROM seats WHERE game IN (SELECT id FROM games WHERE source = ?)",
                                  "DELETE FROM games WHERE source = ?", "DELETE FROM copies WHERE source = ?",
                                  "DELETE FROM positions WHERE source = ?", "DELETE FROM dropped WHERE source = ?",
                                  "DELETE FROM unreadable WHERE source = ?", "DELETE FROM sources WHERE id = ?"}) {
        index.execute(statement, {source});
    }
}

void dropCopies(Database& index, qint64 game, qint64 source) {
    index.execute("DELETE FROM copies WHERE source = ? AND game = ?", {source, game});
    if (index.value("SELECT source FROM games WHERE id = ?", {game}) == source) {
        dropDescription(index, game);
        index.execute("INSERT OR IGNORE INTO vacant VALUES (?)", {game});
    }
}

std::vector<SameGame> findSameGames(Database& index, const IndexEntry& entry) {
    constexpr int kRepeat = -1;
    constexpr int kCorrection = 1;
    const GameFingerprints& prints = entry.fingerprints;
    std::vector<SameGame> found;
    // A game without a date is also one that has an instant, which may have been no more than the time of its file.
    index.forEachRow("SELECT path, title, differs FROM (SELECT game, source, 0 AS differs FROM copies WHERE whole = ? "
                     "UNION ALL SELECT game, source, 0 FROM copies WHERE undated = ? "
                     "UNION ALL SELECT game, source, 1 FROM copies WHERE inDatabase = ? AND misread != ?) "
                     "CROSS JOIN paths ON paths.id = game CROSS JOIN sources ON sources.id = source",
                     {prints.whole, prints.whole, prints.inDatabase, entry.mayBeMisread}, [&](const QSqlQuery& row) {
                         const bool differs = row.value(2).toBool();
                         found.push_back(
                             {{row.value(0).toString(), differs && !entry.mayBeMisread ? kCorrection : kRepeat},
                              row.value(1).toString(),
                              !differs});
                     });
    return found;
}

void writeTags(Database& index, const TagsByGame& tags) {
    for (const auto& [path, own] : tags.asKeyValueRange()) {
        const qint64 game = idOfPath(index, path);
        index.execute("DELETE FROM tags WHERE game = ?", {game});
        for (int place = 0; place < own.size(); ++place) {
            index.execute("INSERT INTO tags VALUES (?, ?, ?, ?)", {game, place, own[place], foldedText(own[place])});
        }
    }
}

const Game& indexedGame(const QSqlQuery& row, int column) {
    const std::string rules = row.value(column + 1).toString().toStdString();
    const Game* game = findGame(row.value(column).toString().toStdString());
    if (game == nullptr || !game->info().option(kRules)->offers(rules)) {
        throw Refusal(Code::IndexDamaged);
    }
    return *game;
}

const QString kSummaryQuery = R"(
    SELECT (SELECT path FROM paths WHERE id = games.id),
        (SELECT json_group_array(collection) FROM (SELECT DISTINCT collection FROM copies JOIN sources ON sources.id =
            copies.source WHERE copies.game = games.id AND collection != '' ORDER BY rank DESC, collection)),
        origin, game, rules, opening, dated, players, result, moves,
        (SELECT json_group_array(tag) FROM tags WHERE tags.game = games.id)
    FROM games)";

MatchSummary summaryIn(const QSqlQuery& row) {
    const Game& game = indexedGame(row, 3);
    MatchSummary summary{.path = row.value(0).toString(),
                         .collections = textsIn(row.value(1)),
                         .tags = textsIn(row.value(10)),
                         .origin = row.value(2).toString(),
                         .game = &game,
                         .rules = row.value(4).toString().toStdString(),
                         .opening = row.value(5).toString().toStdString(),
                         .date = MatchDate::fromIso(row.value(6).toString()),
                         .result = resultOfCode(game, row.value(8).toString()),
                         .moves = row.value(9).toInt()};
    const QStringList keys = textsIn(row.value(7));
    for (Seat seat = 0; seat < std::ssize(game.info().seats); ++seat) {
        summary.players.push_back(playerOfKey(keys.value(seat)));
    }
    return summary;
}

} // namespace zhanqi
