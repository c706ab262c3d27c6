#pragma once

#include "core/game/game.h"
#include "core/record/match_date.h"

namespace zhanqi {

struct FileType {
    QString title;
    QStringList patterns;
};

/// Empty if cancelled. A name without an extension gets the chosen type's.
QString askSavePath(QWidget* parent, const QString& suggestedName, const QList<FileType>& types);
QString askMatchPath(QWidget* parent, const Game& game, const MatchDate& date);
QStringList askOpenPaths(QWidget* parent, const FileType& type, bool several);
QList<FileType> pictureTypes();
/// Asks where, and then makes the PDF and saves it. False if it is cancelled, or after saying why it failed.
bool savePdf(QWidget* parent, const QString& suggestedName, const std::function<QByteArray()>& make);
/// The path of an engine that can be started, or an empty one.
QString askEngine(QWidget* parent, const Game& game);

} // namespace zhanqi
