#pragma once

#include "views/game/game_look.h"
#include "views/teaching/rule_book.h"

namespace zhanqi {

class Navigator;

/// The page's figure over its caption, under those rules if it holds under them and names none. The caller owns it.
QWidget* makeRuleFigure(const GameLook& look, const RulePage& page, const std::string& rules, Navigator& navigator);

} // namespace zhanqi
