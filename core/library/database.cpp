#include "core/library/database.h"

#include "core/game/reason.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QSqlError>
#include <QThread>
#include <QUuid>

#include <charconv>
#include <mutex>

namespace zhanqi {
namespace {

enum SqliteCode {
    Denied = 3,
    Busy = 5,
    Locked = 6,
    NoMemory = 7,
    ReadOnly = 8,
    InputOutput = 10,
    Full = 13,
    CannotOpen = 14,
    NoLocks = 15
};

constexpr int kPatienceMs = 10'000;
/// How long a writer waits for another before it looks whether it should stop.
constexpr int kPollMs = 100;

int primaryCode(const QSqlError& error) {
    return error.nativeErrorCode().toInt() & 0xFF;
}

/// One thread at a time. Qt 6.4 registers its clean-up on first use without a lock, and if two threads both do, the
/// program never exits.
QSqlDatabase addConnection(const QString& name) {
    static std::mutex mutex;
    const std::scoped_lock lock(mutex);
    return QSqlDatabase::addDatabase("QSQLITE", name);
}

QString busyTimeout(int milliseconds) {
    return QString("PRAGMA busy_timeout = %1").arg(milliseconds);
}

} // namespace

Database::Database(const QString& name, Storage storage)
    : registration_{QUuid::createUuid().toString()}, connection_(addConnection(registration_.name)) {
    const bool isInMemory = storage == Storage::Memory;
    connection_.setDatabaseName(isInMemory ? "file:" + name + "?mode=memory&cache=shared" : name);
    connection_.setConnectOptions(isInMemory ? "QSQLITE_OPEN_URI;QSQLITE_ENABLE_SHARED_CACHE" : "");
    if (!connection_.open()) {
        requireNo(connection_.lastError());
    }
    execute(busyTimeout(kPatienceMs));
    if (isInMemory) {
        // Memory has no write-ahead log, so this is how a reader goes on beside a writer.
        execute("PRAGMA read_uncommitted = 1");
    }
}

void Database::requireNo(const QSqlError& error) const {
    if (!error.isValid()) {
        return;
    }
    const std::string words = (error.databaseText().isEmpty() ? error.text() : error.databaseText()).toStdString();
    switch (connection_.isValid() ? primaryCode(error) : Busy) {
    case Denied:
    case ReadOnly:
    case InputOutput:
    case Full:
    case CannotOpen:
    case NoLocks:
        throw Refusal(Code::IndexNotWritable,
                      {QDir::toNativeSeparators(QFileInfo(connection_.databaseName()).path()).toStdString()});
    case NoMemory: throw Refusal(Code::OutOfMemory);
    case Busy:
    case Locked: throw Refusal(Code::IndexFailed, {words});
    default: throw Refusal(Code::IndexDamaged);
    }
}

QSqlQuery& Database::bound(const QString& sql, const QVariantList& values) {
    const auto [entry, isNew] = prepared_.try_emplace(sql, connection_);
    QSqlQuery& query = entry->second;
    if (isNew) {
        query.setForwardOnly(true);
        query.prepare(sql);
        requireNo(query.lastError());
    }
    for (int place = 0; place < values.size(); ++place) {
        // Qt would bind an empty string that was never assigned as NULL.
        const bool isEmptyText = values[place].typeId() == QMetaType::QString && values[place].toString().isNull();
        query.bindValue(place, isEmptyText ? QString("") : values[place]);
    }
    return query;
}

void Database::forEachRow(const QString& sql, const QVariantList& values,
                          const std::function<void(const QSqlQuery&)>& take) {
    QSqlQuery& query = bound(sql, values);
    for (query.exec(); query.isActive() && query.isSelect() && query.next();) {
        take(query);
    }
    requireNo(query.lastError());
    query.finish();
}

QVariant Database::value(const QString& sql, const QVariantList& values) {
    QVariant found;
    forEachRow(sql, values, [&](const QSqlQuery& row) { found = row.value(0); });
    return found;
}

std::vector<qint64> Database::numbers(const QString& sql, const QVariantList& values) {
    const QByteArray text =
        value("WITH found (number) AS (" + sql + ") SELECT CAST(group_concat(number) AS BLOB) FROM found", values)
            .toByteArray();
    std::vector<qint64> found;
    for (const char* next = text.cbegin(); next < text.cend(); ++next) {
        next = std::from_chars(next, text.cend(), found.emplace_back()).ptr;
    }
    return found;
}

qint64 Database::insert(const QString& sql, const QVariantList& values) {
    QSqlQuery& query = bound(sql, values);
    query.exec();
    requireNo(query.lastError());
    return query.lastInsertId().toLongLong();
}

void Database::executeWhenFree(const QString& sql, const Progress& progress) {
    execute(busyTimeout(kPollMs));
    QSqlQuery& query = bound(sql, {});
    while (!query.exec() && (primaryCode(query.lastError()) == Busy || primaryCode(query.lastError()) == Locked)) {
        progress.heedStop();
        QThread::msleep(1);
    }
    requireNo(query.lastError());
    query.finish();
    execute(busyTimeout(kPatienceMs));
}

void Database::inTransaction(const Progress& progress, const std::function<void()>& work) {
    executeWhenFree("BEGIN IMMEDIATE", progress);
    try {
        work();
        execute("COMMIT");
    } catch (...) {
        connection_.rollback();
        throw;
    }
}

QString sqlList(const QStringList& items) {
    return QJsonDocument(QJsonArray::fromStringList(items)).toJson(QJsonDocument::Compact);
}

QString sqlList(std::span<const qint64> items) {
    QByteArray text;
    for (const qint64 item : items) {
        text += (text.isEmpty() ? "" : ",") + QByteArray::number(item);
    }
    return '[' + text + ']';
}

} // namespace zhanqi
