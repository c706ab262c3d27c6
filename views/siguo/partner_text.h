#pragma once

#include "core/siguo/request.h"

#include <QString>

/// What a person and a computer partner say to each other.
namespace zhanqi::siguo {

/// Short enough for a button.
QString requestText(Request request);
QString answerText(Request request);
/// Requires a request that has a subject.
QString remarkText(Request request, Remark remark);

} // namespace zhanqi::siguo
