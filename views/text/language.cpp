#include "views/text/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QResource>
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
        if (name.startsWith("zh")) {
            return QLocale(name).script() == QLocale::TraditionalHanScript ? Language::TraditionalChinese
                                                                           : Language::Chinese;
        }
        if (name.startsWith("en")) {
            break;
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

BoardOptions& currentBoardOptions() {
    static BoardOptions options;
    return options;
}

QByteArray wordedResource(const QString& path) {
    return QResource(languageInUse == Language::TraditionalChinese ? ":/zh_TW" + path.mid(1) : path).uncompressedData();
}

} // namespace zhanqi
