#include "core/formats/library/library_index.h"

#include "core/registry.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace zhanqi {
namespace {

constexpr auto kIndexFile = "library.sqlite";
/// Change it with the tables, or with anything that changes what they would hold of a match.
constexpr int kSchemaVersion = 1;
constexpr std::size_t kPostingsAtOnce = 1U << 20U;

// `players` has a key of playerKey for each seat, and `lineup` their names alone, to sort by. `words` comes last, so
// that a long one is not read for the other columns.
// A game's postings share rows with others, so a game that is dropped is listed in `dropped` until its source goes.
constexpr auto kSchema = R"(
    CREATE TABLE sources (id INTEGER PRIMARY KEY, file TEXT UNIQUE, collection TEXT, stamp TEXT, title TEXT);
    CREATE TABLE games (id INTEGER PRIMARY KEY AUTOINCREMENT, source INTEGER, moves INTEGER, date INTEGER,
        collection TEXT, game TEXT, rules TEXT, opening TEXT, result TEXT, fingerprint INTEGER, path TEXT UNIQUE,
        origin TEXT COLLATE NOCASE, players TEXT, lineup TEXT COLLATE NOCASE, words TEXT);
    CREATE TABLE seats (game INTEGER, seat INTEGER, player TEXT COLLATE NOCASE, result INTEGER, formation TEXT,
        canonical TEXT, firstAttack INTEGER, PRIMARY KEY (game, seat)) WITHOUT ROWID;
    CREATE TABLE positions (bucket INTEGER, source INTEGER, postings BLOB);
    CREATE TABLE dropped (game INTEGER, source INTEGER);
    CREATE TABLE unreadable (path TEXT, source INTEGER);
    CREATE INDEX games_source ON games (source);
    CREATE INDEX games_fingerprint ON games (fingerprint);
    CREATE INDEX games_date ON games (date);
    CREATE INDEX games_game ON games (game, date);
    CREATE INDEX games_rules ON games (rules, date);
    CREATE INDEX games_opening ON games (opening, date);
    CREATE INDEX games_result ON games (result, date);
    CREATE INDEX games_moves ON games (moves, date);
    CREATE INDEX games_origin ON games (origin, date);
    CREATE INDEX games_lineup ON games (lineup, date);
    CREATE INDEX seats_player ON seats (player, result);
    CREATE INDEX seats_canonical ON seats (canonical);
    CREATE INDEX positions_bucket ON positions (bucket);
    CREATE INDEX positions_source ON positions (source))";

void requireSchema(Database& index) {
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

} // namespace

void withIndex(const QDir& dataFolder, IndexUse use, const std::function<void(Database&)>& work) {
    const QString path = dataFolder.filePath(kIndexFile);
    dataFolder.mkpath(".");
    try {
        Database index(path);
        requireSchema(index);
        index.execute("PRAGMA synchronous = NORMAL");
        // A search maps up to 2 GiB, and an import caches up to 64 MiB.
        index.execute(use == IndexUse::Reading ? "PRAGMA mmap_size = 2147483648" : "PRAGMA cache_size = -65536");
        work(index);
    } catch (const Refusal& refusal) {
        if (refusal.reason().code == Code::IndexDamaged) {
            for (const char* suffix : {"-wal", "-shm", ""}) {
                QFile::remove(path + suffix);
            }
        }
        throw;
    }
}

SourceWriter::SourceWriter(Database& index, const QString& file, QString collection)
    : index_(index), collection_(std::move(collection)) {
    dropSource(index, file);
    source_ = index.insert("INSERT INTO sources (file, collection) VALUES (?, ?)", {file, collection_});
}

void SourceWriter::add(IndexEntry entry, const QString& path) {
    const MatchSummary& match = entry.summary;
    QStringList keys;
    QStringList names;
    for (const Participant& player : match.players) {
        keys += playerKey(player);
        names += player.name.left(100).simplified();
    }
    const QString players = keys.join("").isEmpty() ? QString() : sqlList(keys);
    dropGame(index_, path);
    const qint64 game =
        index_.insert("INSERT INTO games VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                      {source_, match.moves, match.date, collection_, QString::fromStdString(match.game->info().id),
                       QString::fromStdString(match.rules), QString::fromStdString(match.opening),
                       resultCode(*match.game, match.result), entry.fingerprint, path, match.origin, players,
                       names.join(' ').trimmed(), entry.words});
    addSeats(entry, game);
    for (Posting& posting : entry.postings) {
        posting.game = static_cast<std::int32_t>(game);
        postings_.push_back(posting);
    }
    if (postings_.size() >= kPostingsAtOnce) {
        writePostings();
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
        index_.execute("INSERT INTO seats VALUES (?, ?, ?, ?, ?, ?, ?)",
                       {game, seat, player, result ? QVariant(static_cast<int>(*result)) : QVariant(),
                        QString::fromStdString(formation), QString::fromStdString(canonical), firstAttack});
    }
}

void SourceWriter::writePostings() {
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

void SourceWriter::noteUnreadable(const QString& path) {
    index_.execute("INSERT INTO unreadable VALUES (?, ?)", {path, source_});
}

void SourceWriter::finish(const QString& stamp, const QString& title) {
    writePostings();
    index_.execute("UPDATE sources SET stamp = ?, title = ? WHERE id = ?", {stamp, title, source_});
}

QString stampOf(const QFileInfo& file) {
    return QString("%1/%2").arg(file.size()).arg(file.fileTime(QFile::FileModificationTime).toMSecsSinceEpoch());
}

void dropSource(Database& index, const QString& file) {
    const QVariant source = index.value("SELECT id FROM sources WHERE file = ?", {file});
    if (!source.isValid()) {
        return;
    }
    for (const char* statement : {"DELETE FROM seats WHERE game IN (SELECT id FROM games WHERE source = ?)",
                                  "DELETE FROM games WHERE source = ?", "DELETE FROM positions WHERE source = ?",
                                  "DELETE FROM dropped WHERE source = ?", "DELETE FROM unreadable WHERE source = ?",
                                  "DELETE FROM sources WHERE id = ?"}) {
        index.execute(statement, {source});
    }
}

void dropGame(Database& index, const QString& path) {
    const QVariant game = index.value("SELECT id FROM games WHERE path = ?", {path});
    if (!game.isValid()) {
        return;
    }
    for (const char* statement : {"INSERT INTO dropped SELECT id, source FROM games WHERE id = ?",
                                  "DELETE FROM seats WHERE game = ?", "DELETE FROM games WHERE id = ?"}) {
        index.execute(statement, {game});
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

MatchSummary summaryIn(const QSqlQuery& row) {
    const Game& game = indexedGame(row, 3);
    MatchSummary summary{.path = row.value(0).toString(),
                         .collection = row.value(1).toString(),
                         .origin = row.value(2).toString(),
                         .game = &game,
                         .rules = row.value(4).toString().toStdString(),
                         .opening = row.value(5).toString().toStdString(),
                         .date = row.value(6).toLongLong(),
                         .result = resultOfCode(game, row.value(8).toString()),
                         .moves = row.value(9).toInt()};
    const QJsonArray keys = QJsonDocument::fromJson(row.value(7).toByteArray()).array();
    for (Seat seat = 0; seat < std::ssize(game.info().seats); ++seat) {
        summary.players.push_back(playerOfKey(keys.at(seat).toString()));
    }
    return summary;
}

} // namespace zhanqi
