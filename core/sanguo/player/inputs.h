#pragma once

#include "core/sanguo/board.h"
#include "core/search/weights_file.h"

/// What the network is told of one kingdom. An input whose meaning changes needs a new name in kRuns.
namespace zhanqi::sanguo {

/// The inputs that are numbers, each in a unit that keeps it near 1. Those that a mode lacks stay at 0.
struct Amount {
    enum : std::uint8_t {
        Forecast,
        BestRivalForecast,
        TurnsLeft,
        // The rivals' pieces that are not home
        RivalPersons,
        RivalCarriers,
        RivalCrossbows,
        RivalRiders,
        // The State
        Pressure,
        Guards,
        /// The empty points in line with it, for each rival person who could shoot.
        StateInTheOpen,
        /// How near its own persons are to the rivals' States.
        PressureMade,
        // The positional game
        NearestLand,
        FreeLand,
        /// The free land that one piece, and that all, are a step from claiming.
        BestClaim,
        ClaimsInReach,
        /// Its own land near its pieces that can be attacked, and the others' land near theirs.
        LandAtStake,
        LandToWin,
        /// The most land that one attack would take from it, and give it.
        WorstLandThreat,
        BestLandThreat,
        // The mobile game
        MovesHome,
        StateMovesHome,
        /// Its score if nothing stops it, and if it is delayed.
        HomeInTime,
        HomeWithDelays,
        /// In an escort: the turns by which its State is behind the first.
        StateDelay,
        Count,
    };
};

/// Pieces that move alike.
enum class Gear : std::uint8_t { Person, Carrier, Crossbow, State };
inline constexpr int kGearCount = 4;

constexpr int gearOf(Rank rank) {
    return static_cast<int>(isPerson(rank)     ? Gear::Person
                            : isCarrier(rank)  ? Gear::Carrier
                            : rank == Crossbow ? Gear::Crossbow
                                               : Gear::State);
}

/// The points of the second board, where a point and its mirror image count as one.
inline constexpr int kPlaceCount = 169;
inline constexpr int kWayCount = kDirections.size();
/// Its starting place, the open field, the Plain and home.
inline constexpr int kZoneCount = 4;
inline constexpr int kMostPartners = 2;
inline constexpr int kLongestWay = 23;
inline constexpr int kAttackKinds = 6;
inline constexpr int kTurnSteps = 64;
/// Each scoring, without a limit of rounds and with one.
inline constexpr int kVariantCount = 6;
inline constexpr int kStageCount = 7;
inline constexpr int kOutputCount = kVariantCount * kStageCount;

/// The runs of inputs that are on or off. At most one of a run is on for each piece, or for the kingdom.
struct Run {
    enum OfPiece : std::uint8_t { Place, Role, StepsToGo, Mount, Entry, Danger, Prey };
    enum OfKingdom : std::uint8_t { Turns = Prey + 1, Wait, Home, Checks, Variant };
};

inline constexpr std::array<NetworkPart, Run::Variant + 1> kRuns{{
    {"gear, place", kGearCount* kPlaceCount},
    {"rank, zone, partners", kRankCount* kZoneCount*(kMostPartners + 1)},
    {"gear, steps to go", kGearCount*(kLongestWay + 1)},
    {"rider's place, carrier's side", kPlaceCount* kWayCount},
    {"gear, way in", kGearCount * 2},
    {"attack on it, rank", kAttackKinds* kRankCount},
    {"attack by it, victim's rank", kAttackKinds* kRankCount},
    {"turns left", kTurnSteps},
    {"turns to wait, rivals in play", kSeatCount* kSeatCount},
    {"pieces home", kArmySize + 1},
    {"checks", kSeatCount},
    {"variant", kVariantCount},
}};

/// Input 0 is never on, and the amounts come next.
inline constexpr auto kFirstOfRun = [] {
    std::array<int, kRuns.size() + 1> first{1 + Amount::Count};
    for (std::size_t run = 0; run < kRuns.size(); ++run) {
        first[run + 1] = first[run] + kRuns[run].size;
    }
    return first;
}();
inline constexpr int kInputCount = kFirstOfRun.back();

/// The inputs that are on for a piece, or for the kingdom.
struct InputGroup {
    /// For each run the number of an input, or 0.
    std::array<std::uint16_t, 8> on{};

    void set(int run, int number) { slotOf(run) = static_cast<std::uint16_t>(kFirstOfRun[run] + number); }
    /// Keeps the higher number, if one is on already.
    void raise(int run, int number) {
        slotOf(run) = std::max(slotOf(run), static_cast<std::uint16_t>(kFirstOfRun[run] + number));
    }
    void clear(int run) { slotOf(run) = 0; }

private:
    std::uint16_t& slotOf(int run) { return on[run < Run::Turns ? run : run - Run::Turns]; }
};

struct Inputs {
    /// One for each piece, and the last for the kingdom.
    std::array<InputGroup, kArmySize + 1> groups{};
    std::array<float, Amount::Count> amounts{};
    /// Which of the network's outputs applies: there is one for each variant and stage.
    int output = 0;
    /// A first guess at its final merit, which the network corrects.
    float forecast = 0;

    InputGroup& of(PieceId piece) { return groups[piece % kArmySize]; }
};

} // namespace zhanqi::sanguo
