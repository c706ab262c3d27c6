#pragma once

#include <QString>

#include <array>

namespace zhanqi {

enum class Language { English, Chinese, TraditionalChinese };

/// As in the settings, and in the names of catalogues.
inline QString languageCode(Language language) {
    return std::array{"en", "zh_CN", "zh_TW"}[static_cast<int>(language)];
}

} // namespace zhanqi
