#pragma once

#include "views/game/game_look.h"

/// What the computer has worked out, put into words.
namespace zhanqi {

/// The move with the piece that makes it, and why. `seen` is for what its viewpoint calls the seats.
QString adviceText(const GameLook& look, const Appraisal& appraisal, const Snapshot& seen);
/// Such as "62%" or "win in 5".
QString verdictText(const Appraisal& appraisal);
/// The same in the room of one piece.
QString shortVerdict(const Appraisal& appraisal);
/// A word for a marked move.
QString markText(const ReviewedMove& move);
/// Whole sentences on a marked move.
QString reviewText(const GameLook& look, const ReviewedMove& move, const Snapshot& seen);
/// Lines of plain text: each kind with its chance, and then the reasons.
QString deductionText(const GameLook& look, const Observation& known, const Deduction& deduction);
/// The reasons alone.
QStringList clueLines(const GameLook& look, const Observation& known, const Deduction& deduction);

} // namespace zhanqi
