#pragma once

#include "core/siguo/player/determinization.h"

namespace zhanqi::siguo {

/// The inputs of the value network, for the side to move. They rest on every rank.
void encodeValueFeatures(const Determinization& position, std::vector<Feature>& features);

/// Appends their names and sizes.
void addValueInputs(NetworkLayout& layout);

} // namespace zhanqi::siguo
