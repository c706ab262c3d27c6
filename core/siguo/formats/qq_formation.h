#pragma once

#include "core/record/records.h"

namespace zhanqi::siguo {

inline constexpr qsizetype kQqFormationCodes = 30;

/// The formation text for QQ's 30 piece codes. Throws Refusal for a code that is no piece.
std::string decodeQqFormation(QByteArrayView codes);

/// A `.jql`, for Siguo. Both throw Refusal; the format has no way to hold a draft.
FormationRecord parseQqFormation(const QByteArray& bytes);
QByteArray qqFormationBytes(const FormationRecord& record);

} // namespace zhanqi::siguo
