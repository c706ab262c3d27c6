#pragma once

#include "core/formats/json_fields.h"
#include "core/record/records.h"

namespace zhanqi {

inline constexpr QLatin1StringView kFormationFormat{"zhanqi-formation"};
inline constexpr int kFormationVersion = 1;

/// Throws Refusal.
FormationRecord formationFromJson(JsonFields fields);
QByteArray formationBytes(const FormationRecord& record);

} // namespace zhanqi
