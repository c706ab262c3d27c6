#pragma once

#include "core/game/reason.h"

#include <QString>

namespace zhanqi {

/// The anchor of the section of the rules that explains a refusal; empty if it is not a matter of the rules.
QString ruleTopic(Code code);

} // namespace zhanqi
