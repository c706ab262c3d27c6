#include "app/cli/position_report.h"

#include "core/formats/json_fields.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace zhanqi::cli {
namespace {

QStringList winnerIds(const Game& game, const Snapshot& snapshot) {
    QStringList ids;
    for (const Seat seat : snapshot.outcome.value_or(Outcome{}).winners) {
        ids += seatKey(game, seat);
    }
    return ids;
}

} // namespace

QByteArray beliefsJson(const Game& game, const Observation& observation) {
    QJsonObject pieces;
    for (const Deduction& deduction : game.deduce(observation)) {
        QJsonObject odds;
        for (const auto& [kind, chance] : deduction.odds) {
            odds[QString(QChar(kind))] = chance;
        }
        pieces[QString::fromStdString(game.pointName(observation.snapshot.pieces[deduction.piece].point))] = odds;
    }
    return QJsonDocument(pieces).toJson();
}

QByteArray positionJson(const Game& game, const Snapshot& snapshot) {
    QJsonObject pieces;
    for (const SeenPiece& piece : snapshot.pieces) {
        if (piece.point != kNoPoint) {
            const QJsonValue kind =
                piece.kind == kHiddenKind ? QJsonValue() : QString::fromStdString(game.kindName(piece.kind));
            pieces[QString::fromStdString(game.pointName(piece.point))] =
                QJsonObject{{"seat", seatKey(game, piece.seat)}, {"kind", kind}};
        }
    }
    QJsonArray defeated;
    for (Seat seat = 0; seat < std::ssize(snapshot.seats); ++seat) {
        if (snapshot.seats[seat].defeated) {
            defeated += seatKey(game, seat);
        }
    }
    return QJsonDocument(QJsonObject{{"turn", snapshot.turn == kNoSeat ? QJsonValue() : seatKey(game, snapshot.turn)},
                                     {"winners", QJsonArray::fromStringList(winnerIds(game, snapshot))},
                                     {"defeated", defeated},
                                     {"pieces", pieces}})
        .toJson();
}

} // namespace zhanqi::cli
