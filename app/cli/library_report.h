#pragma once

#include "core/library/formation_explorer.h"
#include "core/library/position_explorer.h"

#include <QJsonArray>

/// The library's answers as JSON, and a line of text for each entry of their lists.
namespace zhanqi::cli {

QJsonArray gamesJson(const Library& library, std::span<const qint64> ids);
QString gameLine(const QJsonObject& game);

QJsonArray movesJson(const Game& game, const std::vector<ExploredMove>& moves);
/// With at most `limit` formations.
QJsonObject formationsJson(const Game& game, const FormationReport& report, qsizetype limit);
/// For a move or a formation, which `key` names.
QString scoredLine(const QJsonObject& entry, const QString& key);

} // namespace zhanqi::cli
