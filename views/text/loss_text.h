#pragma once

#include "core/formats/losses.h"

namespace zhanqi {

/// Says what a file that was just written lacks. Requires at least one loss.
QString lossText(const Losses& losses);

} // namespace zhanqi
