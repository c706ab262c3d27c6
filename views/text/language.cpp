#include "views/text/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace zhanqi {
namespace {

Language languageInUse = Language::English;

void install(const QString& catalogue, const QString& folder) {
    auto* translator = new QTranslator(qApp);
    if (translator->load(catalogue, folder)) {
        QCoreApplication::installTranslator(translator);
    }
}

} // namespace

Language preferredLanguage(const QStringList& uiLanguages) {
    for (const QString& name : uiLanguages) {
        if (name.startsWith("zh") || name.startsWith("en")) {
            return name.startsWith("zh") ? Language::Chinese : Language::English;
        }
    }
    return Language::English;
}

Language systemLanguage() {
    return preferredLanguage(QLocale::system().uiLanguages());
}

void useLanguage(Language language) {
    languageInUse = language;
    const QString code = languageCode(language);
    QLocale::setDefault(QLocale(code));
    qDeleteAll(qApp->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    install("qtbase_" + code, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    install(code, ":/translations");
}

Language currentLanguage() {
    return languageInUse;
}

} // namespace zhanqi
