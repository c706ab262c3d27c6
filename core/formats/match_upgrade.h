#pragma once

#include "core/record/records.h"

namespace zhanqi {

/// Gives a match that was read from a file of that version the meaning that it had then, in the terms of the current
/// one.
void upgradeMatch(MatchRecord& record, int version);

/// Whether it was taken from a database before version 3, and so may have the wrong result, names or month.
bool mayBeMisread(const MatchRecord& record);

} // namespace zhanqi
