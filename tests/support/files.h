#pragma once

#include "core/formats/records.h"

#include <QJsonDocument>

namespace zhanqi::test {

/// A sound formation, with its Flag in the left headquarters.
inline const std::string kFormation = "96317/5.3.5/81.37/B.2.4/6M2MB/4FM21";

/// Below tests/data.
QString dataPath(const QString& name);

/// A four-player Siguo match with only the fixed keys. South is first, and every seat has kFormation.
QJsonObject matchJson(const QStringList& moves = {}, const QString& rules = "classic");
QByteArray bytesOf(const QJsonObject& object);
MatchRecord matchOf(const QJsonObject& object);
/// A whole game of seeded random moves, or its first `moves`.
MatchRecord randomMatch(const Game& game, const std::string& rules, int seed, int moves = MoveTree::kMaxDepth);

/// The innermost code of the Refusal that `action` throws; nothing if it throws none.
template <class Action> std::optional<Code> refusalOf(Action action) {
    try {
        action();
    } catch (const Refusal& refusal) {
        return refusal.reason().rootCode();
    }
    return std::nullopt;
}

} // namespace zhanqi::test
