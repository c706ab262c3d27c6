#pragma once

#include "core/army/formation_rules.h"

#include <QString>

namespace zhanqi {

inline constexpr qsizetype kMaxFormationText = 4096;

/// Typed text as FieldReader::text gives it: wide forms are made plain, and each separator is a space. Throws Refusal
/// past the limit.
std::string plainFormationText(const QString& typed);

/// The piece names, a row to a line.
QString formationAsNames(const FormationRules& rules, const Formation& formation);

} // namespace zhanqi
