#pragma once

#include <QCoreApplication>

#include <functional>

namespace zhanqi {

/// Text that is worked out when it is shown, so that it follows a change of language.
using Text = std::function<QString()>;

/// Those that are not empty.
inline QString joinParts(QStringList parts, const QString& separator = " · ") {
    parts.removeAll(QString());
    return parts.join(separator);
}

/// The one translation context, so that a phrase is translated once wherever it is used.
struct Tr {
    /// As tr, but not until it is shown. Takes string literals.
    static Text later(const char* source, const char* disambiguation = nullptr) {
        return [=] { return QCoreApplication::translate("Zhanqi", source, disambiguation); };
    }

    Q_DECLARE_TR_FUNCTIONS(Zhanqi)
};

/// Those that are not empty, with whatever the language puts between sentences.
inline QString joinSentences(const QStringList& sentences) {
    QString text;
    for (const QString& sentence : sentences) {
        text = text.isEmpty() || sentence.isEmpty() ? text + sentence
                                                    : Tr::tr("%1 %2", "two sentences").arg(text, sentence);
    }
    return text;
}

inline QString listText(const QStringList& items) {
    return items.join(Tr::tr(", ", "between the items of a list"));
}

} // namespace zhanqi
