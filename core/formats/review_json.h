#pragma once

#include "core/formats/json_fields.h"
#include "core/game/game.h"

#include <QJsonArray>

/// A review in a match file: for each move its node's number, the best move and the scores.
namespace zhanqi {

/// Earlier versions kept any "review" as an unknown key, so one that is not a list of ours stays such a key.
QJsonArray takeReview(JsonFields& fields);
/// Nothing if the entry is malformed. What follows from the tree is left out: the ply, the seat and the move played.
std::optional<ReviewedMove> reviewedMoveFrom(const QJsonObject& entry, const Game& game);
QJsonObject reviewedMoveJson(int node, const ReviewedMove& move, const Game& game);

} // namespace zhanqi
