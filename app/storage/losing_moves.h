#pragma once

#include "core/formats/records.h"

#include <QSettings>

namespace zhanqi {

/// The moves with which our computer has lost, so that it does not lose the same game twice.
/// Games that are set up in secret never start the same way twice, and are not remembered.
class LosingMoves {
public:
    explicit LosingMoves(const QString& path) : moves_(path, QSettings::IniFormat) {}

    /// Takes a finished game.
    void learnFrom(const MatchRecord& record);
    /// For the position at the end of the main line.
    std::vector<Move> at(const Match& match) const;

private:
    QSettings moves_;
};

} // namespace zhanqi
