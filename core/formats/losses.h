#pragma once

#include "core/record/records.h"

namespace zhanqi {

/// What some foreign format cannot hold. A game with formats of its own has an enumeration for the rest.
enum class Loss { FormationNotes, UnknownKeys };
/// The weightiest first.
using Losses = std::vector<AnyEnum>;

/// What would not read back from a file with this path's extension.
Losses lossesInWriting(const QString& path, const MatchRecord& record);
Losses lossesInWriting(const QString& path, const FormationRecord& record);

/// Throws Refusal if both paths name one file, and the record lacks or would lose something of what was read from it.
void requireOriginalSurvives(const QString& readFrom, const QString& writeTo, const MatchRecord& record);

} // namespace zhanqi
