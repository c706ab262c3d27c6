#pragma once

#include "core/formats/records.h"

#include <set>

namespace zhanqi {

/// What a match or a formation can hold that some foreign format cannot, the weightiest first.
enum class Content {
    Rules,
    BoardSize,
    SetUpStones,
    Choices,
    Passes,
    /// A resignation, a loss on time or an agreed draw that ends the main line.
    GivenResult,
    /// Those in a variation, and abandoning.
    OtherEndings,
    Variations,
    Comments,
    Labels,
    PointMarks,
    /// Of marks, other than RenLib's one.
    Shapes,
    Properties,
    Names,
    Seating,
    Clocks,
    Date,
    FormationNotes,
    UnknownKeys,
};

/// What would not read back from a file with this path's extension.
std::set<Content> lossesInWriting(const QString& path, const MatchRecord& record);
std::set<Content> lossesInWriting(const QString& path, const FormationRecord& record);

/// Throws Refusal if both paths name one file, and the record lacks or would lose something of what was read from it.
void requireOriginalSurvives(const QString& readFrom, const QString& writeTo, const MatchRecord& record);

} // namespace zhanqi
