#pragma once

#include "core/storage/board_options.h"
#include "core/storage/language.h"

#include <QByteArray>
#include <QStringList>

namespace zhanqi {

/// The first of the user's preferred languages that we have. Chinese goes by its script, so Taiwan, Hong Kong and Macau
/// get Traditional.
Language preferredLanguage(const QStringList& uiLanguages);
Language systemLanguage();

/// Loads our catalogue and Qt's own. Requires an application object.
void useLanguage(Language language);
Language currentLanguage();
/// Those in force, since some of them choose words.
BoardOptions& currentBoardOptions();
inline bool isChinese() {
    return currentLanguage() != Language::English;
}

/// A resource has its words in English and in Simplified Chinese: this is the key, or the part of a file's name, for
/// the ones that are wanted.
inline QString wordsKey() {
    return isChinese() ? "zh_CN" : "en";
}
/// The bytes of a resource that has words, such as ":/lessons/siguo.json". For Traditional Chinese they are those of
/// the copy that the build has converted, whose keys are the same.
QByteArray wordedResource(const QString& path);

} // namespace zhanqi
