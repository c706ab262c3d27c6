#include "app/storage/regrets.h"

#include "core/formats/match_folder.h"

namespace zhanqi {

void Regrets::learnFrom(const MatchRecord& record) {
    const Referee referee = record.match.refereeAtEnd();
    const Snapshot end = referee.snapshot(kReferee);
    if (record.game().formationRules() != nullptr || end.outcome->winners.empty()) {
        return;
    }
    const std::vector<MoveTree::Node> line = record.match.tree.path(record.match.tree.lineEnd());
    // The first moves are seldom the mistake, and giving up a good one for ever would weaken it.
    for (std::size_t at = line.size() / 4; at < line.size(); ++at) {
        const Ply& ply = referee.history()[at];
        if (ply.move.type == Move::Type::Play && record.players[ply.actor].level > 0 && !end.hasWon(ply.actor)) {
            const QString key = lineFingerprint(record.match, record.match.tree.parent(line[at]));
            QStringList moves = moves_.value(key).toStringList()
                                << QString::fromStdString(record.game().moveText(ply.move));
            moves.removeDuplicates();
            moves_.setValue(key, moves);
        }
    }
}

std::vector<Move> Regrets::at(const Match& match) const {
    std::vector<Move> moves;
    for (const QString& name : moves_.value(lineFingerprint(match, match.tree.lineEnd())).toStringList()) {
        moves.push_back(Move::place(match.game->parsePoint(name.toStdString())));
    }
    return moves;
}

} // namespace zhanqi
