#pragma once

#include "app/statistics/own_games.h"
#include "core/library/formation_library.h"
#include "core/storage/rating_log.h"
#include "core/storage/scoreboard.h"

#include <QTreeWidget>

/// The tables of the statistics page. Each fills one that makeRecordTable has made, and leaves out what has no games.
namespace zhanqi {

QTreeWidget* makeRecordTable(const char* name);

/// A row's Qt::UserRole is the path of its game in the library.
void fillRecentGames(QTreeWidget& table, const OwnGames& own, const RatingLog& ratings);
/// From the scores, with assisted games in rows of their own.
void fillLevels(QTreeWidget& table, const Game& game, const Scoreboard& scoreboard);
/// By the person's formation, or in a game without armies by the rules and the opening.
void fillFormations(QTreeWidget& table, const OwnGames& own, const FormationLibrary& library);

} // namespace zhanqi
