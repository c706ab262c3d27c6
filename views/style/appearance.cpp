#include "views/style/appearance.h"

#include "views/style/theme.h"

#include <cmath>

namespace zhanqi {

Appearance& Appearance::instance() {
    static Appearance appearance;
    return appearance;
}

void Appearance::apply(Language language, bool dark, BoardOptions boardOptions) {
    currentBoardOptions() = std::move(boardOptions);
    useLanguage(language);
    useTheme(dark);
    emit changed();
}

void Appearance::fitTo(QSize window) {
    // In steps, so that dragging a window's corner seldom lays everything out anew.
    const double fit = std::min(window.width() / 1280.0, window.height() / 720.0);
    // A window this small is on a screen that enlarges everything already.
    const bool isSmall = window.width() < 860 || window.height() < 520;
    const double scale = std::clamp(std::floor(10 * fit + 0.25) / 10, isSmall ? 0.8 : 1.0, 2.0);
    if (scale != textScale()) {
        setTextScale(scale);
        useTheme(theme().dark);
        emit changed();
    }
}

void whenRestyled(QObject* owner, const std::function<void()>& refresh) {
    refresh();
    QObject::connect(&Appearance::instance(), &Appearance::changed, owner, refresh);
}

} // namespace zhanqi
