#pragma once

#include "core/siguo/deduction/chronicle.h"
#include "core/siguo/learning/model.h"

namespace zhanqi::siguo {

using PieceFeatures = std::array<Feature, 46>;

/// The inputs of the rank network.
PieceFeatures describePiece(const Chronicle& chronicle, const Knowledge& knowledge, PieceId piece);

using ArmyFeatures = std::array<Slot<kPlaceStates>, kArmySize>;

/// What has come out about the piece from each place.
ArmyFeatures describeArmy(const Chronicle& chronicle, const Knowledge& knowledge, Seat seat);

} // namespace zhanqi::siguo
