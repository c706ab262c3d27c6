#pragma once

#include "core/record/records.h"

namespace zhanqi::siguo {

/// A `.jgs`, with its text in `encoding` (GB18030 if that is empty). Throws Refusal if there is no match to show.
/// A record that is missing, illegal or at odds with the referee sets the damage instead.
MatchRecord parseQqReplay(const QByteArray& bytes, const QString& encoding = {});

} // namespace zhanqi::siguo
