#pragma once

#include "core/game/formation.h"

#include <QString>

namespace zhanqi {

inline constexpr qsizetype kMaxFormationText = 4096;

/// A formation or draft as people type it: letters or piece names, in any case or width, parted by spaces, commas or
/// lines, with the camps marked or left out. Throws Refusal.
Formation parseFormationText(const FormationRules& rules, const QString& text);
/// Whether it is most of an army of these pieces and nothing else, legal or not.
bool looksLikeFormation(const FormationRules& rules, const QString& text);

/// The piece names, a row to a line.
QString formationAsNames(const FormationRules& rules, const Formation& formation);

} // namespace zhanqi
