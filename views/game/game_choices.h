#pragma once

#include "core/formats/match_header.h"

#include <QMap>
#include <QStringList>

namespace zhanqi {

/// Who plays a seat, as it is remembered: kPersonChoice, a level, or the path of an engine.
inline constexpr QLatin1StringView kPersonChoice{"person"};
Participant participantFor(const QString& choice);

/// With the engine's threads and memory, and no more than its time, if it has one.
SearchLimits limitsFor(const EngineSettings& engine, SearchLimits limits);

/// What a game counts for. A matched game is a rated one whose levels are picked for the person.
enum class Stakes { Casual, Rated, Matched };

/// All that is chosen for a new game, and remembered for the next.
struct GameChoices {
    Options options;
    /// Where only one person plays: the level of the enemies, that of any partner (0 for the same), and their colour.
    int level = 0;
    int partnerLevel = 0;
    QString colour;
    /// The styles of those enemies and that partner, from GameInfo::styles; empty for the default.
    QString style;
    QString partnerStyle;
    /// Where several can: who plays each seat.
    QStringList players;
    /// The paths of the engines that the user has added.
    QStringList engines;
    /// By path, for those of them that have any.
    QMap<QString, EngineSettings> engineSettings;
    Stakes stakes = Stakes::Casual;
};

} // namespace zhanqi
