#pragma once

#include "core/formats/ladder_json.h"
#include "core/record/match_header.h"

#include <QMap>
#include <QStringList>

namespace zhanqi {

/// Where none has been chosen.
inline constexpr int kDefaultLevel = 3;

/// Who plays a seat, as it is remembered: kPersonChoice, a level, the id of a character, or the path of an engine.
inline constexpr QLatin1StringView kPersonChoice{"person"};
Participant participantFor(const Game& game, const QString& choice);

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
    /// By seat, for a game between several people.
    QStringList names;
    /// The paths of the engines that the user has added.
    QStringList engines;
    /// By path, for those of them that have any.
    QMap<QString, EngineSettings> engineSettings;
    Stakes stakes = Stakes::Casual;
    /// The ids of the characters that stand in place of the enemies' level and the partner's. Either may be empty.
    QString character;
    QString partnerCharacter;
};

/// For an unrated game of one person against that character.
GameChoices withOpponent(GameChoices choices, const Character& character);

/// The names of the colours that a person may choose, the default first.
QStringList choosableColours();
/// A colour name for each seat: its own wish where that is known and still free, else the next that is unused.
QStringList assignColours(const std::vector<Participant>& players);

/// Is given an option, the values in force before it, and those of its own that go with them.
using OptionVisitor =
    std::function<void(const Option&, const Options& before, const std::vector<std::string>& allowed)>;

/// Gives each option a value that is on offer and goes with those before it. A clock that cannot run is left as it is
/// set, for the next game in which it can. A `position` to play from settles the options that a start keeps, but for
/// the rules.
Options fitOptions(const Game& game, Options chosen, const std::optional<Start>& position = {},
                   const OptionVisitor& visit = {});
/// Whatever is not on offer gives way to the default.
GameChoices validChoices(const Game& game, GameChoices choices);
/// Why the position cannot be played under those rules.
std::optional<Reason> objectionToRules(const Game& game, Start position, const std::string& rules);

} // namespace zhanqi
