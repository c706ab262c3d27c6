#pragma once

#include "core/rating/glicko.h"

#include <QDateTime>
#include <QSettings>

namespace zhanqi {

/// The results behind one of the person's ratings. Each has a key of its own, and the rating is worked out from them
/// all, so that two copies of the program never overwrite each other's.
class RatingLog {
public:
    struct Entry {
        QString id;
        QDateTime date;
        RatedResult result;
        /// For a game: the name of its file in the folder of matches.
        QString file;
        Rating after;
        double change = 0;
    };

    /// Keeps the reference.
    RatingLog(QSettings& settings, QString group, const Rating& initial = {})
        : settings_(&settings), group_(std::move(group)), initial_(initial) {}

    /// The oldest first. An entry that makes no sense is passed over.
    std::vector<Entry> entries() const;
    /// With the doubt that the time since the last result adds. Nothing before the first result.
    std::optional<Rating> earned() const;
    /// The same, or else a newcomer's.
    Rating current() const { return earned().value_or(initial_); }
    bool has(const QString& id) const { return settings_->contains(group_ + '/' + id); }
    /// Only the first result with an id counts. Throws Refusal.
    void add(const QString& id, const RatedResult& result, const QString& file = {}) const;

private:
    QSettings* settings_;
    QString group_;
    Rating initial_;
};

} // namespace zhanqi
