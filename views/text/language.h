#pragma once

#include "core/storage/language.h"

#include <QStringList>

namespace zhanqi {

/// The first of the user's preferred languages that we have. Every kind of Chinese gets Simplified Chinese.
Language preferredLanguage(const QStringList& uiLanguages);
Language systemLanguage();

/// Loads our catalogue and Qt's own. Requires an application object.
void useLanguage(Language language);
Language currentLanguage();

} // namespace zhanqi
