#pragma once

#include "core/formats/json_fields.h"
#include "core/record/records.h"

namespace zhanqi {

inline constexpr QLatin1StringView kMatchFormat{"zhanqi-match"};

/// Throws Refusal if there is no match to show. A bad move sets the record's damage instead.
MatchRecord matchFromJson(JsonFields fields, const Progress& progress = {});
/// Throws Refusal past the limit on files.
QByteArray matchBytes(const MatchRecord& record);

} // namespace zhanqi
