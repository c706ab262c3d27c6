#pragma once

#include "app/storage/preferences.h"

#include <QMenu>

namespace zhanqi {

/// Puts the chosen language, theme and volume into effect.
void applyAppearance(const Preferences& preferences);

/// Each setting takes effect at once.
void fillSettingsMenu(QMenu& menu, Preferences& preferences);

} // namespace zhanqi
