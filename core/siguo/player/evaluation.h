#pragma once

#include "core/siguo/player/determinization.h"

namespace zhanqi::siguo {

/// A gain counts this much less for each ply that it takes, which is what makes a winning side hurry.
inline constexpr float kDiscount = 0.992F;
/// The points that one unit of the value network's output stands for.
inline constexpr float kPointsPerOutput = 100;

/// The inputs of the value network, for one side of a game that is not over. They rest on every rank.
void encodeValueFeatures(const Determinization& position, int side, std::vector<Feature>& features);

/// Appends their names and sizes.
void addValueInputs(NetworkLayout& layout);

/// The discounted points that the side can expect to add to its point lead.
float estimateValue(const ValueNetwork& network, std::span<const Feature> features);

/// The score, from 0 to 1, that a side can expect with that sum of point lead and value.
double expectedScore(const Model& model, double points);

} // namespace zhanqi::siguo
