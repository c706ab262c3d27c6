#pragma once

#include <QString>

namespace zhanqi {

enum class Language { English, Chinese };

/// As in the settings, and in the names of catalogues and rule texts.
inline QString languageCode(Language language) {
    return language == Language::Chinese ? "zh_CN" : "en";
}

} // namespace zhanqi
