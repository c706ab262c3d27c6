#pragma once

#include "core/formats/json_fields.h"
#include "core/match/match.h"
#include "core/record/progress.h"

#include <QJsonArray>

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
    /// Triples of a node's number, a point and a shape.
    QJsonArray markup;
    /// Triples of a node's number, a name and a value.
    QJsonArray properties;
    /// See review_json.h.
    QJsonArray review;
};

/// Throws Refusal if there are no "moves".
TreeJson takeTree(JsonFields& fields);
/// Fills the match's tree with every move that can be reached legally, and returns the first fault met, if any.
/// Throws Refusal for an illegal start and past a limit.
std::optional<Reason> readTree(const TreeJson& json, Match& match, const Progress& progress);
/// Throws Refusal if the moves alone would pass the limit on files.
TreeJson treeJson(const Match& match);

} // namespace zhanqi
