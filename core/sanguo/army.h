#pragma once

#include "core/game/basics.h"

#include <array>
#include <cstdint>
#include <string_view>

namespace zhanqi::sanguo {

/// What the kingdoms are ranked by.
enum class Scoring : std::uint8_t {
    /// The land that is nearest to their pieces, or in the mobile game the pieces.
    Basic,
    /// The land that they have claimed: see claims.h.
    Claims,
    /// The pieces home, in a race that the first State to come home ends.
    Escort,
};

/// A way to play.
struct Mode {
    bool mobile = false;
    bool hidden = false;
    Scoring scoring = Scoring::Basic;

    /// Whether a point of the field belongs to the nearest piece.
    bool isByNearest() const { return !mobile && scoring == Scoring::Basic; }
};

inline Mode modeNamed(std::string_view rules) {
    return {rules.starts_with("mobile"), rules.ends_with("hidden")};
}

enum Kingdom : Seat { Wei, Shu, Wu };

/// The persons come first, weakest to strongest. Unknown stands for a hidden piece in a player's picture of the board.
enum Rank : std::uint8_t {
    Soldier,
    Captain,
    Major,
    Colonel,
    General,
    Commander,
    Chancellor,
    Emperor,
    Horse,
    Chariot,
    Crossbow,
    TheState,
    Unknown,
};

inline constexpr int kRankCount = 12;
inline constexpr int kSeatCount = 3;
inline constexpr int kArmySize = 18;
inline constexpr int kPieceCount = kSeatCount * kArmySize;
/// The middle of the back row.
inline constexpr int kStatePlace = 16;
inline constexpr std::array<Rank, kRankCount> kRanks{Soldier,    Captain, Major, Colonel, General,  Commander,
                                                     Chancellor, Emperor, Horse, Chariot, Crossbow, TheState};
inline constexpr std::array<int, kRankCount> kCopies{3, 1, 1, 1, 1, 1, 1, 1, 2, 2, 3, 1};
inline constexpr std::string_view kRankLetters = "SPMLGDCEHRBT";

constexpr Kind kindOf(Rank rank) {
    return rank == Unknown ? kHiddenKind : kRankLetters[rank];
}

constexpr Rank rankOf(Kind kind) {
    const std::size_t at = kRankLetters.find(kind);
    return at == std::string_view::npos ? Unknown : static_cast<Rank>(at);
}

constexpr Seat seatOf(PieceId piece) {
    return piece / kArmySize;
}

constexpr PieceId firstPieceOf(Seat seat) {
    return seat * kArmySize;
}

constexpr PieceId stateOf(Seat seat) {
    return firstPieceOf(seat) + kStatePlace;
}

constexpr bool isPerson(Rank rank) {
    return rank <= Emperor;
}

constexpr bool isCarrier(Rank rank) {
    return rank == Horse || rank == Chariot;
}

constexpr bool slides(Rank rank) {
    return isCarrier(rank) || rank == Crossbow;
}

enum class Clash : std::uint8_t { AttackerWins, DefenderWins, BothFall, StandOff };

constexpr bool fellsDefender(Clash result) {
    return result == Clash::AttackerWins || result == Clash::BothFall;
}

/// For an attack that is no shot, with check called if the defender is a State.
constexpr Clash clash(Rank attacker, Rank defender, bool hidden) {
    if (defender == TheState) {
        return isPerson(attacker) ? Clash::AttackerWins : Clash::StandOff;
    }
    if (isPerson(attacker) && isCarrier(defender)) {
        return hidden ? Clash::AttackerWins : Clash::StandOff;
    }
    if (isCarrier(attacker) && isPerson(defender)) {
        return hidden ? Clash::DefenderWins : Clash::StandOff;
    }
    if (attacker == defender || (attacker == Crossbow && defender != Chariot) ||
        (defender == Crossbow && attacker != Chariot)) {
        return Clash::BothFall;
    }
    // Among the pieces that slide, the order runs the other way.
    return (attacker > defender) == isPerson(attacker) ? Clash::AttackerWins : Clash::DefenderWins;
}

} // namespace zhanqi::sanguo
