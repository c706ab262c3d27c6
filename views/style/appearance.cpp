#include "views/style/appearance.h"

#include "views/style/theme.h"

namespace zhanqi {

Appearance& Appearance::instance() {
    static Appearance appearance;
    return appearance;
}

void Appearance::apply(Language language, bool dark, BoardOptions boardOptions) {
    boardOptions_ = boardOptions;
    useLanguage(language);
    useTheme(dark);
    emit changed();
}

void whenRestyled(QObject* owner, const std::function<void()>& refresh) {
    refresh();
    QObject::connect(&Appearance::instance(), &Appearance::changed, owner, refresh);
}

} // namespace zhanqi
