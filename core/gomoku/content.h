#pragma once

namespace zhanqi::gomoku {

/// What a match can hold that some foreign format cannot, the weightiest first.
enum class Content {
    Rules,
    BoardSize,
    SetUpStones,
    OpeningRule,
    Passes,
    /// A resignation, a loss on time or an agreed draw that ends the main line.
    GivenResult,
    /// Those in a variation, and abandoning.
    OtherEndings,
    /// Those that are not on the main line.
    UnclaimedFouls,
    Variations,
    Comments,
    /// Those that the encoding lacks.
    Characters,
    Labels,
    PointMarks,
    /// Of marks, other than RenLib's one.
    Shapes,
    Properties,
    Names,
    Seating,
    Clocks,
    Date,
    Tags,
};

} // namespace zhanqi::gomoku
