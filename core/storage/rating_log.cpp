#include "core/storage/rating_log.h"

#include "core/storage/shared_settings.h"

namespace zhanqi {
namespace {

constexpr double kHighestOpposition = 10'000;

/// From the date, the opposition, its deviation, the score and any file.
std::optional<RatingLog::Entry> entryFrom(const QString& id, const QStringList& words) {
    const auto number = [&](int at, double least, double most) {
        bool isNumber = false;
        const double value = words.value(at).toDouble(&isNumber);
        return isNumber && value >= least && value <= most ? std::optional(value) : std::nullopt;
    };
    const QDateTime date = QDateTime::fromString(words.value(0).toUpper(), Qt::ISODateWithMs);
    const auto opposition = number(1, -kHighestOpposition, kHighestOpposition);
    const auto deviation = number(2, 0, Rating::kInitialDeviation);
    const auto score = number(3, 0, 1);
    if (!date.isValid() || !opposition || !deviation || !score) {
        return std::nullopt;
    }
    return RatingLog::Entry{id, date, {*opposition, *deviation, *score}, words.value(4)};
}

Rating ratingAt(const RatingLog::Entry& last, const QDateTime& date) {
    return afterAbsence(last.after, static_cast<double>(last.date.daysTo(date)));
}

} // namespace

std::vector<RatingLog::Entry> RatingLog::entries() const {
    std::vector<Entry> all;
    settings_->beginGroup(group_);
    for (const QString& id : settings_->childKeys()) {
        if (std::optional<Entry> entry = entryFrom(id, settings_->value(id).toStringList())) {
            all.push_back(std::move(*entry));
        }
    }
    settings_->endGroup();
    std::ranges::stable_sort(all, std::less(), &Entry::date);
    for (auto entry = all.begin(); entry != all.end(); ++entry) {
        const Rating before = entry == all.begin() ? initial_ : ratingAt(entry[-1], entry->date);
        entry->after = afterResult(before, entry->result);
        entry->change = std::round(entry->after.value) - std::round(before.value);
    }
    return all;
}

std::optional<Rating> RatingLog::earned() const {
    const std::vector<Entry> all = entries();
    return all.empty() ? std::nullopt : std::optional(ratingAt(all.back(), QDateTime::currentDateTimeUtc()));
}

void RatingLog::add(const QString& id, const RatedResult& result, const QString& file) const {
    synchronise(*settings_);
    if (!has(id)) {
        // The order must hold even if the clock has been put back.
        QDateTime date = QDateTime::currentDateTimeUtc();
        if (const std::vector<Entry> all = entries(); !all.empty()) {
            date = std::max(date, all.back().date.toUTC().addMSecs(1));
        }
        settings_->setValue(group_ + '/' + id,
                            QStringList{date.toString(Qt::ISODateWithMs), QString::number(qRound(result.opposition)),
                                        QString::number(qRound(result.deviation)), QString::number(result.score),
                                        file});
    }
    synchroniseOrRefuse(*settings_);
}

} // namespace zhanqi
