#include "app/settings/apply_appearance.h"

#include "views/sound/sounds.h"
#include "views/style/theme.h"

namespace zhanqi {

void applyAppearance(const Preferences& preferences) {
    Appearance::instance().apply(preferences.language().value_or(systemLanguage()),
                                 preferences.isDark() ? *preferences.isDark() : isSystemDark(),
                                 preferences.boardOptions());
    setVolume(preferences.isMuted() ? 0 : preferences.volume());
}

void applyVolume(const Preferences& preferences) {
    setVolume(preferences.isMuted() ? 0 : preferences.volume());
    playSound(Sound::Win);
}

} // namespace zhanqi
