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
        Officers,
        HasEmperor,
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
        /// Such attacks that would fell one of its carriers.
        CarrierThreats,
        // The State
        Pressure,
        Guards,
        Checks,
        StateIsSafe,
        /// In open play: the empty points in line with it, for each rival person who could shoot.
        StateInTheOpen,
        // The turn
        ToMove,
        MovesLast,
        /// Under a limit: the turns that it has left, beyond those of the kingdom to move.
        Tempo,
        // The positional game
        NearestLand,
        /// Under a limit, the sum of all the counts, if the land stays as it is.
        LandCounted,
        // Claims
        Claimed,
        /// The free land that one piece, and that all, are a step from claiming.
        BestClaim,
        ClaimsInReach,
        /// The most that a person who can ride claims at once, if so much is free.
        WidestMounted,
        /// Its own land near its pieces that can be attacked, and the others' land near theirs.
        LandAtStake,
        LandToWin,
        /// As WorstThreat and BestThreatMade, in points of land.
        WorstLandThreat,
        BestLandThreatMade,
        // The mobile game
        Home,
        MovesHome,
        StateMovesHome,
        PartsHome,
        SpareTurns,
        Finished,
        /// As PartsHome, if a third of the turns are spent on other things.
        PartsHomeWithDelays,
        /// The way that the persons who can be attacked have come, for each Crossbow that the rivals have out.
        WalkAtRisk,
        HasCarrier,
        Earliness,
        // An escort: the score when the first State can be home, in parts, and the turns by which its own is later
        PartsAtFirstArrival,
        StateDelay,
        Count,
    };
};

/// The degrees, from 0 to kFull, to which a position is in each phase. A feature has a weight in each, and they add up.
/// The stage grows later as pieces fall or come home, or under claims as the free land runs out.
struct Phase {
    enum : std::uint8_t { Always, CountIsInSight, CountIsNear, LateStage, Count };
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
        /// Under claims: the land that the capture of one of its pieces could win, and what its mounted persons reach.
        Land exposed;
        int mountedReach = 0;
        /// In the hidden mobile game: the steps that its persons who can be attacked have come.
        int walked = 0;
    };

    static void addPerson(const Field& field, PieceId piece, Army& army);
    void survey(const Field& field, Seat seat);
    void addClaims(const State& state, Seat seat, Features& features) const;
    int roundsToSpare(const State& state) const;
    void addWayHome(const State& state, Seat seat, Features& features) const;
    void addStateSafety(const State& state, Seat seat, Features& features) const;

    /// The position that the rest are true of.
    Field field_;
    std::array<Army, kSeatCount> armies_;
    Territory territory_;
};

/// Under claims, the points that a winning attack adds to the attacker's; otherwise 0.
int landWonBy(const State& state, Step attack);
/// A rough worth, by which attacks and threats are compared with each other.
int worthOf(Rank rank, Mode mode);

} // namespace zhanqi::sanguo
