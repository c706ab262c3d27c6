#pragma once

#include "core/siguo/deduction/public_history.h"
#include "core/siguo/learning/model.h"

namespace zhanqi::siguo {

using PieceFeatures = std::array<Feature, 53>;

/// The inputs of the rank network.
PieceFeatures encodePiece(const PublicHistory& history, const Knowledge& knowledge, PieceId piece);

/// Appends their names and sizes.
void addPieceInputs(NetworkLayout& layout);

using ArmyFeatures = std::array<OneHot<kPlaceStates>, kArmySize>;

/// The army network's kPlaceStateInput for each place.
ArmyFeatures encodeArmy(const PublicHistory& history, const Knowledge& knowledge, Seat seat);

} // namespace zhanqi::siguo
