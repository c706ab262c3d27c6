#include "core/gomoku/formats/move_link.h"

#include <QRegularExpression>
#include <QUrl>

namespace zhanqi::gomoku {

LinkedMoves withLinkResolved(QString text) {
    constexpr auto kAnyCase = QRegularExpression::CaseInsensitiveOption;
    static const QRegularExpression link(R"((?:https?://|www\.|\b[a-z\d-]{1,63}\.[a-z]{2,10}/)[!-~]{0,9999})",
                                         kAnyCase);
    static const QRegularExpression closers(R"([/.,)>"']+$)");
    static const QRegularExpression namedParts(R"(#(?:[a-z]:[^,#]*+,?)++$)", kAnyCase);
    static const QRegularExpression inQuery(R"([?&]g=gm[+ ]([^#&]*))", kAnyCase);
    static const QRegularExpression lastPart(R"([/#]((?:(?:[a-z]\d{1,2}|pass)[-_,;+. ]*+)++)$)", kAnyCase);
    const QRegularExpressionMatch found = link.match(text);
    if (!found.hasMatch()) {
        return {text};
    }
    const QString address = QUrl::fromPercentEncoding(found.captured().toLatin1()).remove(closers);
    if (const QRegularExpressionMatch parts = namedParts.match(address); parts.hasMatch()) {
        QHash<QChar, QString> values;
        for (const QString& part : parts.captured().mid(1).split(',', Qt::SkipEmptyParts)) {
            values[part.front().toLower()] = part.mid(2);
        }
        return {values.value('g'), {values.value('b'), values.value('w')}, true};
    }
    for (const QRegularExpression* form : {&inQuery, &lastPart}) {
        if (const QRegularExpressionMatch moves = form->match(address); moves.hasMatch()) {
            return {.moves = moves.captured(1), .isFromLink = true};
        }
    }
    return {text.remove(found.capturedStart(), found.capturedLength())};
}

} // namespace zhanqi::gomoku
