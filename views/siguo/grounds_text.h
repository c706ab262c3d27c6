#pragma once

#include "core/game/analysis.h"
#include "core/siguo/grounds.h"

#include <QString>

/// See Narrator::reason and Narrator::fault. Both are empty for an appraisal without grounds.
namespace zhanqi::siguo {

QString meritOf(const Appraisal& appraisal, const Snapshot& seen);
QString faultOf(const ReviewedMove& move, const Snapshot& seen);
/// As a partner says it of a capture that it has passed up. Requires an attack, and a danger after it.
QString restraintText(const Grounds& grounds, const Snapshot& seen);

} // namespace zhanqi::siguo
