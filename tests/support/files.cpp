#include "tests/support/files.h"

#include "core/formats/own_file.h"

#include <QJsonArray>

namespace zhanqi::test {

QString dataPath(const QString& name) {
    return ZHANQI_TEST_DATA "/" + name;
}

QJsonObject matchJson(const QStringList& moves, const QString& rules) {
    const QString army = QString::fromStdString(kFormation);
    return {{"format", "zhanqi-match"},
            {"version", 1},
            {"game", "siguo"},
            {"rules", rules},
            {"formations", QJsonObject{{"south", army}, {"east", army}, {"north", army}, {"west", army}}},
            {"first", "south"},
            {"moves", QJsonArray::fromStringList(moves)}};
}

QByteArray bytesOf(const QJsonObject& object) {
    return QJsonDocument(object).toJson();
}

MatchRecord matchOf(const QJsonObject& object) {
    return std::get<MatchRecord>(parseOwnFile(bytesOf(object)));
}

MatchRecord randomMatch(const Game& game, const std::string& rules, int seed, int moves) {
    Random random(seed);
    const GameInfo& info = game.info();
    MatchRecord record(game, game.randomStart(rules, info.visibilities.front(), info.seatings.front(), random));
    Referee referee = record.match.refereeAtEnd();
    for (MoveTree::Node node = MoveTree::kRoot; !referee.isOver() && moves-- > 0;) {
        node = record.match.tree.add(node, referee.play(random.pick(referee.legalMoves())).move);
    }
    return record;
}

} // namespace zhanqi::test
