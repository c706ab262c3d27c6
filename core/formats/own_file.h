#pragma once

#include "core/record/records.h"

namespace zhanqi {

/// A `.zqm` or a `.zqf`, told apart by its "format". Throws Refusal.
Document parseOwnFile(const QByteArray& file, const Progress& progress = {});

/// Names the line and column at which the JSON breaks off.
Reason jsonFault(const QByteArray& bytes, qsizetype brokenAt);

} // namespace zhanqi
