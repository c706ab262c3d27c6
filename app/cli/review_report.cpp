#include "app/cli/review_report.h"

#include "core/formats/json_fields.h"
#include "core/review/summary.h"
#include "views/text/advice_text.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace zhanqi::cli {
namespace {

QString verdictWord(const ReviewedMove& move) {
    return std::array{"best", "good", "inaccuracy", "mistake", "blunder"}[static_cast<int>(move.verdict())];
}

} // namespace

ReviewReport::ReviewReport(const MatchRecord& record, const std::vector<Seat>& seats,
                           const std::vector<ReviewedMove>& review)
    : game_(record.game()) {
    const Referee referee = record.match.refereeAtEnd();
    for (const Seat seat : seats) {
        const std::vector<Snapshot> views = referee.snapshots(seat);
        for (const ReviewedMove& move : movesOf(seat, review)) {
            bySeat_[seat].push_back(move);
            explained_[move.ply] = {move, reviewText(game_, move, views[move.ply - 1], views.back())};
        }
    }
}

QByteArray ReviewReport::json() const {
    QJsonObject accuracy;
    QJsonObject lessons;
    for (const auto& [seat, moves] : bySeat_) {
        accuracy[seatKey(game_, seat)] = qRound(100 * accuracyOf(moves));
        QJsonArray plies;
        std::ranges::transform(lessonsOf(moves), std::back_inserter(plies), &ReviewedMove::ply);
        lessons[seatKey(game_, seat)] = plies;
    }
    QJsonArray moves;
    for (const auto& [ply, explained] : explained_) {
        const auto& [move, why] = explained;
        QJsonObject entry{{"ply", ply},
                          {"seat", seatKey(game_, move.seat)},
                          {"move", moveText(move.played.move)},
                          {"verdict", verdictWord(move)},
                          {"best", moveText(move.best.move)},
                          {"why", why},
                          {"score", move.played.score},
                          {"bestScore", move.best.score},
                          {"cost", move.cost}};
        if (move.verdict() >= ReviewedMove::Verdict::Inaccuracy) {
            entry["theme"] = QString::fromStdString(move.theme);
        }
        moves += entry;
    }
    return QJsonDocument({{"accuracy", accuracy}, {"lessons", lessons}, {"moves", moves}}).toJson();
}

QByteArray ReviewReport::text() const {
    QString text;
    for (const auto& [seat, moves] : bySeat_) {
        QStringList plies;
        for (const ReviewedMove& lesson : lessonsOf(moves)) {
            plies += QString::number(lesson.ply);
        }
        text += QString("%1: accuracy %2, lessons %3\n")
                    .arg(seatKey(game_, seat))
                    .arg(qRound(100 * accuracyOf(moves)))
                    .arg(plies.join(' '));
        for (const ReviewedMove& move : moves) {
            if (move.isMarked() || plies.contains(QString::number(move.ply))) {
                text += QString("  %1. %2  %3  %4\n")
                            .arg(QString::number(move.ply), moveText(move.played.move), verdictWord(move),
                                 explained_.at(move.ply).second);
            }
        }
    }
    return text.toUtf8();
}

} // namespace zhanqi::cli
