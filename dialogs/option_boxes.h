#pragma once

#include "views/game/game_look.h"

#include <QComboBox>

/// A game's options as combo boxes, each of which has its option's name for its own.
namespace zhanqi {

/// Its entries get their words from showFittedOptions.
QComboBox* makeOptionBox(const Option& option, const Options& chosen);
/// Null if the form has none.
QComboBox* optionBox(const QWidget& form, const Option& option);
/// `others`, with the values of the form's boxes.
Options chosenOptions(const QWidget& form, const Game& game, Options others);
/// Shows what fitOptions makes of them, and returns it.
Options showFittedOptions(const QWidget& form, const GameLook& look, const Options& chosen,
                          const std::optional<Start>& position = {});

} // namespace zhanqi
