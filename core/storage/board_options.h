#pragma once

#include <QMap>
#include <string>

namespace zhanqi {

/// A setting that is on or off. A game defines its own.
struct Switch {
    /// In the settings.
    const char* key;
    bool isOnByDefault = false;
    /// It works something out for the player, so a rated game has it off.
    bool isAid = false;
};

inline constexpr Switch kAnimations{.key = "animations", .isOnByDefault = true};
/// A hidden piece bears what is certain of its rank.
inline constexpr Switch kBattleBadges{.key = "battleBadges", .isOnByDefault = true, .isAid = true};
/// Pointing at a hidden piece tells what it can be.
inline constexpr Switch kDeductionAid{.key = "deductionAid", .isAid = true};
/// A move that is allowed but loses at once is marked, and asked about.
inline constexpr Switch kForfeitWarnings{.key = "forfeitWarnings", .isOnByDefault = true, .isAid = true};
/// It stops a person before a blunder.
inline constexpr Switch kCoach{.key = "coach", .isAid = true};
/// The computers play on at their usual pace once no person's side has a turn left.
inline constexpr Switch kWatchesTheRest{.key = "watchesTheRest"};

/// The settings that a board heeds.
struct BoardOptions {
    /// Milliseconds for each of the computer's moves.
    int pace = 0;
    /// By key, for those that have been set.
    QMap<QString, bool> switches;
    /// By the id of a game: that of one of its board styles. Any other word stands for its first.
    QMap<std::string, std::string> styles;
    bool allowsAids = true;

    bool isOn(const Switch& option) const {
        return (allowsAids || !option.isAid) && switches.value(option.key, option.isOnByDefault);
    }
};

} // namespace zhanqi
