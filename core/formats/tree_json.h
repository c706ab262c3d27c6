#pragma once

#include "core/game/match.h"

#include <QJsonArray>
#include <QJsonObject>

namespace zhanqi {

/// A move tree laid flat. Node 0 is the start, the main line's moves follow, and then the variations' in their order.
struct TreeJson {
    QJsonArray moves;
    /// Pairs of an earlier node's number and a move.
    QJsonArray variations;
    /// Texts by node number.
    QJsonObject comments;
    /// Triples of a node's number, a point and a text.
    QJsonArray labels;
    /// When writing: the lowest version of the format that holds these moves.
    int version = 1;
};

/// Fills the match's tree with every move that can be reached legally, and returns the first fault met, if any.
/// Throws Refusal for an illegal start and past a limit.
std::optional<Reason> readTree(const TreeJson& json, Match& match);
TreeJson treeJson(const Match& match);

} // namespace zhanqi
