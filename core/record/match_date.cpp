#include "core/record/match_date.h"

#include <QRegularExpression>

namespace zhanqi {

MatchDate MatchDate::ofInstant(const QDateTime& instant) {
    return MatchDate(instant.toUTC().toString(Qt::ISODate));
}

MatchDate MatchDate::ofParts(int year, int month, int day) {
    if (QDate::isValid(year, month, day)) {
        return MatchDate(QDate(year, month, day).toString(Qt::ISODate));
    }
    const bool hasMonth = QDate::isValid(year, month, 1);
    return MatchDate(QDate(year, hasMonth ? month : 1, 1).toString(Qt::ISODate).left(hasMonth ? 7 : 4));
}

MatchDate MatchDate::fromIso(const QString& text) {
    const QString iso = text.trimmed().toUpper();
    if (iso.size() <= kDayLength) {
        const MatchDate date = fromWords(iso);
        return date.iso_.size() == iso.size() ? date : MatchDate();
    }
    const QDateTime time = QDateTime::fromString(iso, Qt::ISODate);
    if (time.timeSpec() != Qt::LocalTime) {
        return ofInstant(time);
    }
    // As UTC, in which no hour is skipped.
    return MatchDate(QDateTime::fromString(iso + 'Z', Qt::ISODate).toString(Qt::ISODate).remove('Z'));
}

MatchDate MatchDate::fromWords(const QString& text) {
    static const QRegularExpression pattern(R"(^\s*(\d{4})(?:[-./年]?(\d{1,2})(?:[-./月]?(\d{1,2}))?)?)");
    const QRegularExpressionMatch found = pattern.match(text);
    return ofParts(found.captured(1).toInt(), found.captured(2).toInt(), found.captured(3).toInt());
}

QDateTime MatchDate::beginning() const {
    return isKnown() ? QDateTime::fromString(iso_ + QString("0000-01-01T00:00:00Z").mid(iso_.size()), Qt::ISODate)
                     : QDateTime();
}

QString MatchDate::text() const {
    return hasTime() ? (isInstant() ? beginning().toLocalTime() : beginning()).toString("yyyy-MM-dd HH:mm") : iso_;
}

} // namespace zhanqi
