#pragma once

#include "views/game/game_look.h"

/// What can be worked out about a hidden piece, put into words.
namespace zhanqi {

/// Lines of plain text: each kind with its chance, and then the reasons.
QString deductionText(const GameLook& look, const Observation& known, const Deduction& deduction);
/// The reasons alone, each with the reasons for it in turn.
QStringList clueLines(const GameLook& look, const Observation& known, const Deduction& deduction);

} // namespace zhanqi
