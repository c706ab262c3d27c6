#pragma once

#include "core/formats/progress.h"

#include <QSqlDatabase>
#include <QSqlQuery>
#include <QVariant>

#include <map>
#include <span>

namespace zhanqi {

/// One connection to an SQLite file, for one thread. Each `?` of a statement takes the next of its values. Every
/// function throws Refusal, with Code::IndexDamaged if the file is corrupt.
class Database {
public:
    explicit Database(const QString& path);

    void forEachRow(const QString& sql, const QVariantList& values, const std::function<void(const QSqlQuery&)>& take);
    /// The first column of the last row; invalid if there is none.
    QVariant value(const QString& sql, const QVariantList& values = {});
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

    QSqlQuery& bound(const QString& sql, const QVariantList& values);

    Registration registration_;
    QSqlDatabase connection_;
    std::map<QString, QSqlQuery> prepared_;
};

/// A list as one value, for `IN (SELECT value FROM json_each(?))`.
QString sqlList(const QStringList& items);
QString sqlList(std::span<const qint64> items);

} // namespace zhanqi
