#pragma once

#include <QStringList>

namespace zhanqi {

enum class Language { English, Chinese };

/// The first of the user's preferred languages that we have. Every kind of Chinese gets Simplified Chinese.
Language preferredLanguage(const QStringList& uiLanguages);
Language systemLanguage();

/// Loads our catalogue and Qt's own. Requires an application object.
void useLanguage(Language language);
Language currentLanguage();
/// As in the names of catalogues and rule texts: "en" or "zh_CN".
QString languageCode(Language language);

} // namespace zhanqi
