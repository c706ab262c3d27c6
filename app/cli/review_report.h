#pragma once

#include "core/record/records.h"
#include "core/review/review.h"

namespace zhanqi::cli {

/// What `review` prints about those seats. It keeps the reference.
class ReviewReport {
public:
    ReviewReport(const MatchRecord& record, const std::vector<Seat>& seats, const std::vector<ReviewedMove>& review);

    QByteArray json() const;
    QByteArray text() const;

private:
    QString moveText(const Move& move) const { return QString::fromStdString(game_.moveText(move)); }

    const Game& game_;
    std::map<Seat, std::vector<ReviewedMove>> bySeat_;
    /// By ply.
    std::map<int, std::pair<ReviewedMove, QString>> explained_;
};

} // namespace zhanqi::cli
