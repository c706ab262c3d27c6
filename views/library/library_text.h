#pragma once

#include "core/library/formation_library.h"
#include "core/library/match_search.h"
#include "core/search/series.h"

/// What the library holds, in the current language.
namespace zhanqi {

QString collectionTitle(const Collection& collection);
/// For a code of resultCode.
QString resultCodeText(const Game& game, const QString& code);
/// With what it meant for the person, in a game that one person played.
QString resultText(const MatchSummary& match);
/// Its players, result, length and day, on one line.
QString briefText(const MatchSummary& match);
/// Wins, draws and losses.
QString tallyText(const Tally& tally);
/// With its 95% interval. Empty for no games.
QString scoreText(const Tally& tally);
QString tagsText(const QStringList& tags);

/// The typed words, each with the games, rules, openings and results that have it in their names.
std::vector<SoughtWord> soughtWords(const QString& typed, const Facets& facets);

/// A starter has its name and notes in the current language.
FormationRecord wordedFormation(const FormationLibrary& library, int row);

} // namespace zhanqi
