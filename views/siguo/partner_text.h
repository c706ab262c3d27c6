#pragma once

#include "core/siguo/player/plan.h"
#include "core/siguo/remark.h"

#include <QString>

/// What a person and their computer partner say to each other.
namespace zhanqi::siguo {

/// The heading of the requests about a point.
QString askingText();
/// Short enough for a button.
QString requestText(Request::Type type);
/// `runner` is the rank of the plan's runner, and `seesRanks` whether the asker would know of one.
QString answerText(const Plan& plan, Rank runner, bool seesRanks);
QString remarkText(Request::Type type, Remark remark);

} // namespace zhanqi::siguo
