#pragma once

#include "core/siguo/deduction/beliefs.h"

#include <deque>

namespace zhanqi::siguo {

/// A small grade for each rank, padded so that the processor can compare all of them at once.
using Grades = std::array<std::uint8_t, 16>;

/// What someone's belief about a piece means for meeting it, in coarse grades.
struct Outlook {
    static constexpr int kGainGrades = 15;
    /// The lowest grade of an attack that is expected to pay.
    static constexpr int kPayingGain = 7;
    static constexpr int kThreatGrades = 9;
    static constexpr int kWinGrades = 6;
    static constexpr int kStrengthGrades = 8;

    Outlook(Rules rules, const Odds& odds);

    /// By the rank that attacks it: the expected trade, from 1, and the chance of surviving.
    Grades gain{};
    Grades win{};
    /// By the rank that it attacks: what it is expected to win if it attacks only when that pays. 0 if it cannot move.
    Grades threat{};
    float worth = 0;
    float flagChance = 0;
    Slot<4> mine;
    Slot<4> flag;
    Slot<3> bomb;
    Slot<3> doubt;
    Slot<kStrengthGrades> strength;
    /// It is three to one that the piece is at least this.
    Rank modestRank = Engineer;
};

/// One viewer's outlooks on every piece: its beliefs at some moment, narrowed by what it has seen since.
/// They are worked out as they are asked for, so each thread needs its own.
class Outlooks {
public:
    Outlooks(Rules rules, const Beliefs& beliefs) : rules_(rules), beliefs_(beliefs) {}
    Outlooks(const Outlooks&) = delete;
    Outlooks& operator=(const Outlooks&) = delete;

    /// The piece is no lower than `least`. `exposed` says that it has moved or, in a headquarters, is not the Flag.
    const Outlook& on(PieceId piece, Rank least, bool exposed) {
        const Outlook*& outlook = index_[piece][least][exposed ? 1 : 0];
        if (outlook == nullptr) {
            outlook = &store_.emplace_back(rules_, narrowed(piece, least, exposed));
        }
        return *outlook;
    }

    static const Outlook& onKnown(Rules rules, Rank rank);

private:
    Odds narrowed(PieceId piece, Rank least, bool exposed) const;

    Rules rules_;
    Beliefs beliefs_;
    std::array<std::array<std::array<const Outlook*, 2>, Marshal + 1>, kPieceCount> index_{};
    std::deque<Outlook> store_;
};

} // namespace zhanqi::siguo
