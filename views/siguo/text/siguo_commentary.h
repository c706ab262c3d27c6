#pragma once

#include "core/siguo/grounds.h"
#include "views/text/commentary.h"

namespace zhanqi::siguo {

const Commentary& commentary();

/// As a partner says it of a capture that it has passed up. Requires the grounds that riskyCapture gives.
QString restraintText(const Grounds& grounds, const Snapshot& seen);

} // namespace zhanqi::siguo
