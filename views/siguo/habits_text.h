#pragma once

#include "core/review/summary.h"

#include <QStringList>

namespace zhanqi::siguo {

/// See LookInfo::habits.
QStringList habitLines(std::span<const PlayedSeat> games);

} // namespace zhanqi::siguo
