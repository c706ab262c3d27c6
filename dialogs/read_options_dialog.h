#pragma once

#include "core/record/records.h"

#include <QWidget>

namespace zhanqi {

/// What a first reading has shown of a foreign file.
struct FileFindings {
    const Game* game = nullptr;
    /// One for each game of a file that can hold several.
    QStringList titles;
    /// Warnings, or why it was refused.
    std::vector<Reason> remarks;
};

/// Asks for what a foreign file does not say: which of its games to open, its rules, its size and its encoding.
std::optional<ReadOptions> askReadOptions(QWidget* parent, const FileFindings& findings, const ReadOptions& options);

} // namespace zhanqi
