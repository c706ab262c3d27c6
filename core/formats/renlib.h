#pragma once

#include "core/formats/records.h"

namespace zhanqi {

/// A RenLib `.lib`. A move's label is shown on its point in the position before it. Throws Refusal.
MatchRecord parseRenLib(const QByteArray& bytes, const ReadOptions& options = {});

} // namespace zhanqi
