#pragma once

#include "core/game/any_enum.h"

#include <map>
#include <string>
#include <vector>

namespace zhanqi {

/// The names of the options that mean the same in every game. Each game has the first two.
inline constexpr auto kRules = "rules";
inline constexpr auto kSeats = "seats";
/// Lines each way, where boards differ.
inline constexpr auto kSize = "size";
/// Seconds for each of a person's moves. When they run out, the turn is passed.
inline constexpr auto kMoveClock = "moveClock";
/// Seconds that each player has for the game. A game that has this option counts each player's time.
inline constexpr auto kTimeLimit = "timeLimit";
/// Seconds that a player gains with each turn, under such a limit.
inline constexpr auto kIncrement = "increment";

class Options;

/// Something that is chosen before a game. Its name is its key in files and settings, and its flag on the command line.
struct Option {
    enum class Type {
        /// These two are kept in a Start. A file has a string for one and a number for the other.
        Word,
        Number,
        /// A number in `range`, or 0 for none. A Start keeps it too, and a file has it only where it is set.
        Limit,
        /// A word for a rule that we have settled in more than one way. A Start keeps it, and a file has it unless it
        /// is the default. The window offers no choice, and takes what `expand` gives.
        Ruling,
        /// A word that the window offers in place of other options. See Game::withPresets.
        Preset,
        /// A number of seats, from GameInfo::seatings. A Start shows it by the seats that it has.
        Seating,
        /// Seconds, or 0 for none. The referee knows nothing of it.
        Clock,
    };

    std::string name;
    Type type = Type::Word;
    /// In the order in which they are offered.
    std::vector<std::string> choices;
    std::string defaultChoice;
    /// The code that refuses any other value. Its argument is the value.
    AnyEnum unknown;
    /// Of a Limit: the least and the most.
    std::pair<int, int> range;
    /// Of a Preset: sets the options that it stands for. Of a Ruling: sets it as a new game has it.
    Options (*expand)(const Options&) = nullptr;

    /// The first choice is the default.
    static Option words(std::string name, std::vector<std::string> choices, AnyEnum unknown);
    static Option numbers(std::string name, Type type, const std::vector<int>& choices, int defaultChoice,
                          AnyEnum unknown = {});
    static Option limit(std::string name, std::pair<int, int> range, AnyEnum unknown);
    static Option ruling(std::string name, std::vector<std::string> choices, AnyEnum unknown,
                         Options (*expand)(const Options&));
    static Option presets(std::string name, std::vector<std::string> choices, Options (*expand)(const Options&));

    bool isInStart() const { return type != Type::Preset && type != Type::Seating && type != Type::Clock; }
    /// Whether a file has its key for that value.
    bool isWritten(const std::string& value) const {
        return type == Type::Word || type == Type::Number || (isInStart() && !value.empty() && value != defaultChoice);
    }
    bool takesWord() const { return type == Type::Word || type == Type::Ruling; }
    /// Whether the window lets the player choose it.
    bool isChosen() const { return choices.size() > 1 && type != Type::Ruling; }
    /// Or else only the window offers it.
    bool hasFlag() const { return type != Type::Clock && type != Type::Preset; }
    bool offers(const std::string& value) const;
};

/// The values chosen for options, by name.
class Options {
public:
    using Values = std::map<std::string, std::string, std::less<>>;

    Options(std::initializer_list<Values::value_type> values = {}) : values_(values) {}

    /// Empty if it has none.
    std::string operator[](std::string_view name) const;
    /// 0 if it has none.
    int number(std::string_view name) const;
    std::string rules() const { return (*this)[kRules]; }
    const Values& values() const { return values_; }

    void set(const std::string& name, std::string value) { values_[name] = std::move(value); }
    void set(const std::string& name, int value) { set(name, std::to_string(value)); }
    Options with(const std::string& name, std::string value) const;

    bool operator==(const Options&) const = default;

private:
    Values values_;
};

} // namespace zhanqi
