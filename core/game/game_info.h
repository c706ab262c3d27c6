#pragma once

#include "core/game/habit.h"
#include "core/game/options.h"

namespace zhanqi {

/// The seats in use for one number of players.
struct Seating {
    /// In order.
    std::vector<Seat> seats;
    /// Partners are one side.
    int sides = 0;

    bool hasPartners() const { return std::ssize(seats) > sides; }
};

/// What the command line calls one of a game's own endings.
struct EndingName {
    AnyEnum ending;
    std::string name;
    /// It is how the game is normally won, so a result need not mention it.
    bool isUsual = false;
};

/// What the command line calls one of a game's motives for a move.
struct MotiveName {
    AnyEnum motive;
    std::string name;
};

/// What a game declares about itself. Names are those that files and the command line use.
struct GameInfo {
    std::string id;
    std::vector<std::string> seats;
    /// The default first.
    std::vector<Seating> seatings;
    /// kRules first.
    std::vector<Option> options;
    /// The kinds of piece, in the order in which players list them.
    std::string kinds;
    /// For a kind that programs do not know by its letter.
    std::map<Kind, std::string> kindNames;
    /// For each of kLooseMarks that claims something: the kinds of which it is true.
    std::map<Kind, std::string> markedKinds;
    std::vector<EndingName> endings;
    /// All but that of a move that simply improves the position.
    std::vector<MotiveName> motives;
    std::string passWord = "pass";
    /// How many people can share one screen. Where it is one, that person takes the first seat.
    int mostPeople = 1;
    /// Each seat's colour by name; empty if the person chooses.
    std::vector<std::string> colours;
    /// The styles in which the computer can play, the default first, and the lowest and highest levels that have them.
    std::vector<std::string> styles;
    std::pair<int, int> styledLevels;
    /// What a person can ask of a computer partner. The first asks for nothing. In "word:POINT", a point is named.
    std::vector<std::string> requests;
    /// What an analysis can look for in place of the best moves. A game that has any can also leave moves out.
    std::vector<std::string> goals;
    /// What its characters can have.
    std::vector<Habit> habits;

    bool hasStyles(int level) const {
        return level >= styledLevels.first && level <= styledLevels.second && !styles.empty();
    }
    std::string kindName(Kind kind) const { return kindNames.contains(kind) ? kindNames.at(kind) : std::string{kind}; }
    /// Whether a player's mark is true of a piece of that kind. Nothing for a mark that claims nothing.
    std::optional<bool> isMarkRight(Kind mark, Kind kind) const;
    /// Null if the game has no such option.
    const Option* option(std::string_view name) const;
    const std::vector<std::string>& rules() const { return options.front().choices; }
    /// A value for every option: the chosen one where there is one, and otherwise the default.
    Options completed(const Options& chosen) const;
    /// The default unless the options name another.
    const Seating& seating(const Options& chosen) const;
};

/// The option kSeats, for a game with these seatings.
Option seatsOption(const std::vector<Seating>& seatings);

} // namespace zhanqi
