#pragma once

#include "core/record/match_header.h"

#include <QWidget>

namespace zhanqi {

/// Nothing if it is cancelled.
std::optional<EngineSettings> askEngineSettings(QWidget* parent, const QString& name, const EngineSettings& settings);

} // namespace zhanqi
