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

QString reasonOf(const Game& game, const Appraisal& appraisal) {
    const std::vector<MotiveName>& names = game.info().motives;
    const auto found = std::ranges::find(names, appraisal.motive, &MotiveName::motive);
    return found == names.end() ? "improves the position" : QString::fromStdString(found->name);
}

QStringList lineOf(const Game& game, const std::vector<Move>& line) {
    QStringList moves;
    for (const Move& move : line) {
        moves += QString::fromStdString(game.moveText(move));
    }
    return moves;
}

} // namespace

QByteArray analysisJson(const Game& game, const Analysis& analysis) {
    QJsonArray moves;
    for (const Appraisal& appraisal : analysis.moves) {
        QJsonObject entry{{"move", QString::fromStdString(game.moveText(appraisal.move))},
                          {"score", appraisal.score},
                          {"why", reasonOf(game, appraisal)},
                          {"line", QJsonArray::fromStringList(lineOf(game, appraisal.line))}};
        if (appraisal.winIn != 0) {
            entry["winIn"] = appraisal.winIn;
        }
        moves += entry;
    }
    QJsonObject object{{"moves", moves}, {"depth", analysis.depth}, {"nodes", qint64{analysis.nodes}}};
    QJsonArray proof;
    for (const std::vector<Move>& line : analysis.proof) {
        proof.append(QJsonArray::fromStringList(lineOf(game, line)));
    }
    if (!proof.isEmpty()) {
        object["proof"] = proof;
    }
    if (analysis.isExhaustive) {
        object["exhaustive"] = true;
    }
    return QJsonDocument(object).toJson();
}

QByteArray analysisText(const Game& game, const Analysis& analysis) {
    QString text;
    for (const Appraisal& appraisal : analysis.moves) {
        const QStringList replies = lineOf(game, appraisal.line).mid(1);
        text += QString("%1  %2%  %3%4\n")
                    .arg(QString::fromStdString(game.moveText(appraisal.move)),
                         QString::number(100 * appraisal.score, 'f', 1), reasonOf(game, appraisal),
                         replies.isEmpty() ? QString() : "; then " + replies.join(' '));
    }
    return analysis.moves.empty() ? "none found\n" : text.toUtf8();
}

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
                piece.kind == kHiddenKind ? QJsonValue() : QString::fromStdString(game.info().kindName(piece.kind));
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
