#pragma once

#include "core/game/analysis.h"

#include <QString>

/// See Narrator::reason and Narrator::fault. Both are empty for an appraisal without grounds.
namespace zhanqi::siguo {

QString meritOf(const Appraisal& appraisal, const Snapshot& seen);
QString faultOf(const ReviewedMove& move, const Snapshot& seen);

} // namespace zhanqi::siguo
