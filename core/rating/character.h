#pragma once

#include "core/rating/blended_player.h"

namespace zhanqi {

/// A named opponent: a level, with a habit or favourite formations. Its words and its face are the window's.
struct Character {
    /// The turns on which a player had moves of a habit's kind and others too, and how often it chose one of that kind.
    struct HabitCount {
        int turns = 0;
        int chosen = 0;
    };

    /// What files and the command line call it. No two games have the same one.
    std::string id;
    BlendedLevel level;
    std::string style;
    /// Null for none.
    const Habit* habit = nullptr;
    /// The percentage of turns on which its habit decides.
    int obeys = 100;
    /// It sets up one of these, if there are any.
    std::vector<Formation> formations;

    /// Its match with a level that has no habit, and how each of the two stood to this one.
    BlendedLevel against;
    int games = 0;
    double points = 0;
    HabitCount own;
    HabitCount others;
    /// These two are worked out by Ladder::fit. The deviation is that of its distance from `against`.
    double rating = 0;
    double deviation = 0;

    /// It is its level and nothing else, so it has that level's rating and all of its time.
    bool isPlain() const { return habit == nullptr && style.empty() && formations.empty(); }
};

/// See ComputerProfile for the request.
std::unique_ptr<Player> makeCharacterPlayer(const Game& game, const Character& character,
                                            const std::string& request = {});

} // namespace zhanqi
