#pragma once

#include "views/text/commentary.h"

/// What the computer makes of a move, put into words. See Commentary for `before` and `later`.
namespace zhanqi {

/// The move with the piece that makes it, and why.
QString adviceText(const Game& game, const Appraisal& appraisal, const Snapshot& before);
/// Such as "62%" or "win in 5".
QString verdictText(const Appraisal& appraisal);
/// The same in the room of one piece.
QString shortVerdict(const Appraisal& appraisal);
/// Its verdict in a word or two.
QString markText(const ReviewedMove& move);

// These take a move that has been explained, and give whole sentences.

/// What is wrong with it, and what that costs. It does not name the better move.
QString faultText(const Game& game, const ReviewedMove& move, const Snapshot& before, const Snapshot& later);
QString betterText(const Game& game, const ReviewedMove& move, const Snapshot& before);
/// Both of those; or, for a move that is no fault, why it is good.
QString reviewText(const Game& game, const ReviewedMove& move, const Snapshot& before, const Snapshot& later);

} // namespace zhanqi
