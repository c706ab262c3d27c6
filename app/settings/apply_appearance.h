#pragma once

#include "app/storage/preferences.h"

namespace zhanqi {

/// Puts the chosen language, theme, board options and volume into effect.
void applyAppearance(const Preferences& preferences);
/// The volume alone, with a sound to judge it by.
void applyVolume(const Preferences& preferences);

} // namespace zhanqi
