#pragma once

#include "core/game/basics.h"

#include <array>
#include <bitset>
#include <cstdint>
#include <string_view>

namespace zhanqi::siguo {

enum class Rules : std::uint8_t { Classic, Online };

inline Rules rulesNamed(std::string_view name) {
    return name == "online" ? Rules::Online : Rules::Classic;
}

/// From Engineer to Marshal in order of strength. Unknown stands for a hidden piece in a player's picture of the board.
enum Rank : std::uint8_t {
    Engineer,
    Lieutenant,
    Captain,
    Major,
    Colonel,
    Brigadier,
    MajorGeneral,
    General,
    Marshal,
    Mine,
    Bomb,
    Flag,
    Unknown,
};

inline constexpr int kRankCount = 12;
inline constexpr int kSeatCount = 4;
inline constexpr int kArmySize = 25;
inline constexpr int kPieceCount = kSeatCount * kArmySize;

using SeatSet = std::bitset<kSeatCount>;
inline constexpr SeatSet kEverySeat{0b1111};

inline constexpr std::array<Rank, kRankCount> kRanks{Engineer,     Lieutenant, Captain, Major, Colonel, Brigadier,
                                                     MajorGeneral, General,    Marshal, Mine,  Bomb,    Flag};
inline constexpr std::array<int, kRankCount> kCopies{3, 3, 3, 2, 2, 2, 2, 1, 1, 3, 2, 1};
inline constexpr std::string_view kRankLetters = "123456789MBF";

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

/// Its partner among four players, and its enemy between two.
constexpr Seat oppositeOf(Seat seat) {
    return (seat + 2) % kSeatCount;
}

constexpr bool isMobile(Rank rank) {
    return rank != Mine && rank != Flag;
}

enum class Clash : std::uint8_t { AttackerWins, DefenderWins, BothFall };

constexpr Clash clash(Rules rules, Rank attacker, Rank defender) {
    if (attacker == Bomb || defender == Bomb || attacker == defender) {
        return Clash::BothFall;
    }
    if (defender == Flag) {
        return Clash::AttackerWins;
    }
    if (defender == Mine) {
        if (attacker == Engineer) {
            return Clash::AttackerWins;
        }
        return rules == Rules::Classic ? Clash::BothFall : Clash::DefenderWins;
    }
    return attacker > defender ? Clash::AttackerWins : Clash::DefenderWins;
}

} // namespace zhanqi::siguo
