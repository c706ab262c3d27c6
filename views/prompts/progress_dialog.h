#pragma once

#include "core/record/progress.h"

#include <QWidget>

namespace zhanqi {

enum class Cancelling { Offered, NotOffered };

/// Runs the work on another thread, and returns when it has ended. If it takes more than a moment, a modal dialog shows
/// its progress while the window goes on painting. False if the work threw Cancelled; anything else is thrown again.
bool runWithProgress(QWidget* parent, const QString& label, const std::function<void(const Progress&)>& work,
                     Cancelling cancelling = Cancelling::Offered);

} // namespace zhanqi
