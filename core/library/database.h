#pragma once

#include "core/record/progress.h"

#include <QSqlDatabase>
#include <QSqlQuery>
#include <QVariant>

#include <map>
#include <span>

namespace zhanqi {

/// One connection to an SQLite file, for one thread. Each `?` of a statement takes the next of its values. Every
/// function throws Refusal, with Code::IndexNotWritable if its disk is in the way, Code::IndexFailed if another
/// connection is, and otherwise Code::IndexDamaged.
class Database {
public:
    enum class Storage { File, Memory };

    /// Connections to memory share it by its name, for as long as one of them is open.
    explicit Database(const QString& name, Storage storage = Storage::File);

    void forEachRow(const QString& sql, const QVariantList& values, const std::function<void(const QSqlQuery&)>& take);
    /// The first column of the last row; invalid if there is none.
    QVariant value(const QString& sql, const QVariantList& values = {});
    /// The one column of a query, which is a number. SQLite joins them itself, in the query's order: Qt would take
    /// several times as long to fetch them.
    std::vector<qint64> numbers(const QString& sql, const QVariantList& values);
    void execute(const QString& sql, const QVariantList& values = {}) { value(sql, values); }
    /// Tries until no other connection is in the way, or `progress` stops it. SQLite does not wait by itself where two
    /// readers both want to write, as when both change the journal's mode.
    void executeWhenFree(const QString& sql, const Progress& progress = {});
    /// Returns the new row's id.
    qint64 insert(const QString& sql, const QVariantList& values);
    /// All of the work or none of it. It waits for any other writer, until `progress` stops it.
    void inTransaction(const Progress& progress, const std::function<void()>& work);

private:
    /// Qt wants a connection removed by name, once nothing refers to it.
    struct Registration {
        QString name;
        ~Registration() { QSqlDatabase::removeDatabase(name); }
    };

    void requireNo(const QSqlError& error) const;
    QSqlQuery& bound(const QString& sql, const QVariantList& values);

    Registration registration_;
    QSqlDatabase connection_;
    std::map<QString, QSqlQuery> prepared_;
};

/// A list as one value, for `IN (SELECT value FROM json_each(?))`.
QString sqlList(const QStringList& items);
QString sqlList(std::span<const qint64> items);

} // namespace zhanqi
