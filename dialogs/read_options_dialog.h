#pragma once

#include "core/formats/records.h"

#include <QWidget>

namespace zhanqi {

/// Asks for what a foreign file does not say: which of its games to open, its rules, its size and its encoding.
/// `record` is the file as it reads with `options`. Its warnings are shown.
std::optional<ReadOptions> askReadOptions(QWidget* parent, const MatchRecord& record, const ReadOptions& options);

} // namespace zhanqi
