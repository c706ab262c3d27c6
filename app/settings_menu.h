#pragma once

#include "app/storage/preferences.h"

#include <QMenu>

namespace zhanqi {

/// Puts the chosen language and theme into effect.
void applyAppearance(const Preferences& preferences);

/// Language, theme and the computer's pace. Each takes effect at once.
void fillSettingsMenu(QMenu& menu, Preferences& preferences);

} // namespace zhanqi
