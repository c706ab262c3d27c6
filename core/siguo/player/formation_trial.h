#pragma once

#include "core/army/formation_rules.h"
#include "core/search/series.h"
#include "core/siguo/learning/model.h"

/// A formation is tried out in south's seat, in quick games among level 3s whose other formations are generated.
namespace zhanqi::siguo {

/// What befell some armies, counted over games.
struct Fates {
    /// From where a Flag can be attacked.
    enum Approach : std::uint8_t { Front, Edge, Middle };

    int armies = 0;
    std::array<int, 3> flagsLost{};
    /// Of those, the Flags next to which a Mine had been removed.
    int flagsLostPastMine = 0;
    /// It had no piece left that could move.
    int stranded = 0;
    /// Within kEarlyPlies.
    int marshalsLostEarly = 0;

    static constexpr int kEarlyPlies = 60;

    int allFlagsLost() const { return flagsLost[Front] + flagsLost[Edge] + flagsLost[Middle]; }
    bool operator==(const Fates&) const = default;
};

struct FormationTrial {
    /// Of the formation's side.
    Tally tally;
    /// The same, in further games in which both enemies know every piece of it. The rest leaves those out.
    Tally whenKnown;
    Fates own;
    /// Of the other three seats, to compare with.
    Fates others;

    int games() const { return tally.games() + whenKnown.games(); }
    /// In percentage points: how far two trials like this one may differ by chance, 19 times in 20. Requires a game.
    float noise() const;
};

/// A node is a game. `progress` is called on the calling thread now and then, and may be empty. With a node limit
/// alone, the result depends on nothing but the seed. A stop drops the games in hand, so there may be none.
FormationTrial tryFormation(const Model& model, const Formation& formation, Rules rules, const SearchLimits& limits,
                            const std::function<void(const FormationTrial&)>& progress, const std::stop_token& stop);

struct Swap {
    int first = 0;
    int second = 0;
    /// In percentage points of score, by Model::formationStrengths.
    float gain = 0;
};

/// The swaps that gain most, the best first, of those that gain more than `noise`. No two share a place, and none adds
/// a flaw or makes the formation one that people would hardly choose.
std::vector<Swap> bestSwaps(const Model& model, const Formation& formation, std::size_t count, float noise);

} // namespace zhanqi::siguo
