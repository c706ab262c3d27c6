#pragma once

#include "core/formats/records.h"

#include <QSettings>

namespace zhanqi {

/// The moves with which our computer has lost games of stones, so that it does not lose the same game twice.
/// Games of armies never start the same way twice, and are not remembered.
class Regrets {
public:
    explicit Regrets(const QString& path) : moves_(path, QSettings::IniFormat) {}

    /// Takes a finished game.
    void learnFrom(const MatchRecord& record);
    /// For the position at the end of the main line.
    std::vector<Move> at(const Match& match) const;

private:
    QSettings moves_;
};

} // namespace zhanqi
