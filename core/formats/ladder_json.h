#pragma once

#include "core/rating/ladder.h"

#include <QByteArray>

/// The files of resources/ladders. They hold the results of matches, from which the ratings follow.
namespace zhanqi {

Ladder parseLadder(const Game& game, const QByteArray& bytes);
QByteArray ladderBytes(const Ladder& ladder);

} // namespace zhanqi
