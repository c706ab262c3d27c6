#pragma once

#include "core/puzzle/puzzle.h"

#include <QByteArrayList>
#include <QJsonObject>

namespace zhanqi {

/// A file of resources/puzzles. Each line is a match file, with the task under the key "puzzle". A line is read only
/// when it is asked for, which keeps start-up quick.
class PuzzleSet {
public:
    explicit PuzzleSet(const QByteArray& bytes);

    int size() const { return static_cast<int>(lines_.size()); }
    /// Throws Refusal.
    Puzzle at(int index) const;
    /// Only its id, theme, length and rating, which spares the refereeing of its match.
    Puzzle headAt(int index) const;

private:
    QByteArrayList lines_;
};

/// Throws Refusal. Whether the solution is legal is not checked.
Puzzle puzzleFromJson(const QJsonObject& json);
QJsonObject puzzleJson(const Puzzle& puzzle);
/// With its line end.
QByteArray puzzleLine(const Puzzle& puzzle);

} // namespace zhanqi
