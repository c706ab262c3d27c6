#pragma once

#include "views/game/game_look.h"

/// Figures for the book that are made of pieces. They are in the current language, and the caller owns them.
namespace zhanqi {

/// Each kind of piece, with its name and how many an army has.
QWidget* makeArmyFigure(const GameLook& look);
/// An attacker and a defender to choose, and what the referee says of them under each of those rule sets.
QWidget* makeBattleFigure(const GameLook& look, const QStringList& rules);

} // namespace zhanqi
