#pragma once

#include "core/sanguo/player/way_home.h"
#include "core/sanguo/state.h"
#include "core/sanguo/territory.h"

/// What the evaluation knows of a position. A feature whose meaning changes needs a new name in weights.cpp.
namespace zhanqi::sanguo {

/// Of one kingdom. Those that a mode lacks stay at 0.
struct Feature {
    enum : std::uint8_t {
        // The pieces that are not home
        Persons,
        SumOfRanks,
        Horses,
        Chariots,
        Crossbows,
        NetCaptures,
        // Where they stand
        Mounted,
        InPlain,
        InStartingPlace,
        PersonsAdvance,
        // Attacks on those who can still answer them, in hundreds of worthOf
        WorstThreat,
        SecondThreat,
        BestThreatMade,
        // The State
        Pressure,
        Guards,
        Checks,
        StateIsSafe,
        // The turn
        ToMove,
        MovesLast,
        // The positional game
        Land,
        /// Under a limit, the sum of all the counts, if the land stays as it is.
        LandCounted,
        // The mobile game
        Home,
        MovesHome,
        StateMovesHome,
        PartsHome,
        SpareTurns,
        Finished,
        Count,
    };
};

/// The degrees, from 0 to kFull, to which a position is in each phase. A feature has a weight in each, and they add up.
struct Phase {
    enum : std::uint8_t { Always, CountIsInSight, CountIsNear, BoardIsEmptying, Count };
    static constexpr int kFull = 64;
};

using Features = std::array<int, Feature::Count>;
using Phases = std::array<int, Phase::Count>;

struct PositionFeatures {
    /// All 0 for a seat that is not left.
    std::array<Features, kSeatCount> bySeat{};
    Phases phases{};
};

/// Finds the features of positions of one mode. It remembers what depends on one army alone, since a move leaves the
/// other two as they were.
class FeatureExtractor {
public:
    explicit FeatureExtractor(const Field& field);

    /// Requires every rank, and a game that goes on.
    PositionFeatures operator()(const State& state);

private:
    struct Army {
        Features features{};
        int inPlay = 0;
        /// The points of the persons that are not home.
        std::array<Point, kArmySize> persons{};
        /// With the other armies in its way as they stood when it last changed.
        WayHome way;
    };

    void survey(const Field& field, Seat seat);
    void addStateSafety(const State& state, Seat seat, Features& features) const;

    /// The position that the rest are true of.
    Field field_;
    std::array<Army, kSeatCount> armies_;
    Territory territory_;
};

/// A rough worth, by which attacks and threats are compared with each other.
int worthOf(Rank rank, Mode mode);

} // namespace zhanqi::sanguo
