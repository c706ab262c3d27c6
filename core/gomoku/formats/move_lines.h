#pragma once

#include "core/game/reason.h"

#include <QStringList>

namespace zhanqi::gomoku {

/// A text file that has a move a line.
struct MoveLines {
    /// Trimmed, without the blank ones, and no more than any game can have.
    QStringList lines;
    std::vector<Reason> warnings;
};

/// Throws Refusal for an unknown encoding.
MoveLines moveLinesOf(const QByteArray& bytes, const QString& encoding);

} // namespace zhanqi::gomoku
