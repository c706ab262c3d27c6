#pragma once

#include <QDateTime>

namespace zhanqi {

/// When a match was played, as exactly as its source says: a year, a month, a day, a time of day somewhere, or an
/// instant. Only an instant depends on the time zone.
class MatchDate {
public:
    /// Not known.
    MatchDate() = default;

    static MatchDate now() { return ofInstant(QDateTime::currentDateTimeUtc()); }
    static MatchDate ofInstant(const QDateTime& instant);
    /// As far as the parts make a date: with a day of 0, it is the month.
    static MatchDate ofParts(int year, int month, int day);
    /// Not known unless all of the text is a date in ISO 8601.
    static MatchDate fromIso(const QString& text);
    /// The year, month or day with which a person's text begins: "2021", "2021.5.6", "2021年5月".
    static MatchDate fromWords(const QString& text);

    bool isKnown() const { return !iso_.isEmpty(); }
    bool isInstant() const { return iso_.endsWith('Z'); }
    bool hasTime() const { return iso_.contains('T'); }
    /// An instant is in UTC. Empty if it is not known.
    const QString& iso() const { return iso_; }
    /// The instant, or else its beginning as if that were in UTC.
    QDateTime beginning() const;
    /// As iso, by the local calendar and with no time.
    QString dayText() const { return text().left(kDayLength); }
    /// With any time, by the local clock and to the minute.
    QString text() const;

    bool operator==(const MatchDate&) const = default;

private:
    static constexpr qsizetype kDayLength = 10;

    explicit MatchDate(QString iso) : iso_(std::move(iso)) {}

    QString iso_;
};

} // namespace zhanqi
