#include "core/gomoku/formats/losing_moves.h"

#include "core/formats/fingerprints.h"
#include "core/gomoku/player/level_player.h"

namespace zhanqi::gomoku {

void rememberLosingMoves(const MatchRecord& record, QSettings& memory) {
    const Referee referee = record.match.refereeAtEnd();
    const Snapshot end = referee.snapshot(kReferee);
    if (end.outcome->winners.empty()) {
        return;
    }
    const std::vector<MoveTree::Node> line = record.match.tree.path(record.match.tree.lineEnd());
    // The first moves are seldom the mistake, and giving up a good one for ever would weaken it.
    for (std::size_t at = line.size() / 4; at < line.size(); ++at) {
        const Ply& ply = referee.history()[at];
        if (ply.move.type == Move::Type::Play && record.players[ply.actor].level > 0 && !end.hasWon(ply.actor)) {
            const QString key = lineFingerprint(record.match, record.match.tree.parent(line[at]));
            QStringList moves = memory.value(key).toStringList()
                                << QString::fromStdString(record.game().moveText(ply.move));
            moves.removeDuplicates();
            memory.setValue(key, moves);
        }
    }
}

AnyValue recallLosingMoves(const Match& match, const QSettings& memory) {
    LosingMoves losing;
    for (const QString& name : memory.value(lineFingerprint(match, match.tree.lineEnd())).toStringList()) {
        losing.points.push_back(match.game->parsePoint(name.toStdString()));
    }
    std::erase(losing.points, kNoPoint);
    return AnyValue::of(losing);
}

} // namespace zhanqi::gomoku
