#pragma once

#include "core/siguo/player/determinization.h"
#include "core/siguo/player/distances.h"

namespace zhanqi::siguo {

/// The board as the seat to move understands it. It reads no rank that the seat cannot see.
class ThreatMap {
public:
    /// The enemies within one move of a point, by the rank of ours that stands there.
    struct Contact {
        Buckets threat{};
        Buckets gain{};
        /// A bit for each index into `enemies`.
        std::uint64_t enemies = 0;
    };

    struct Enemy {
        Point point;
        const PieceEstimate* estimate;
    };

    /// A Flag of our side, and the enemy that is nearest to it.
    struct FlagThreat {
        Point flag = kNoPoint;
        Point intruder = kNoPoint;
        int span = Distances::kFarthest;
    };

    /// The enemy that a piece has most reason to go for, and how much: 0 if there is none.
    struct Target {
        Point point = kNoPoint;
        int priority = 0;
    };

    explicit ThreatMap(const Determinization& position);

    const Contact& contact(Point point) const { return contacts_[point]; }
    /// As in Contact::enemies; 0 if no enemy stands there.
    std::uint64_t bitOfEnemyOn(Point point) const;
    /// The bucket of the threat at the end of the step, from enemies that the piece itself was blocking as well.
    int threatAfter(Step step, Rank rank) const;
    Target bestTarget(Rank rank, Point from) const;
    /// Where the seat's Flag is, or is thought to be; kNoPoint for a seat that is not playing.
    Point flagOf(Seat seat) const { return flags_[seat]; }
    const FlagThreat& ownFlagThreat() const { return flagThreats_[0]; }
    const FlagThreat& partnerFlagThreat() const { return flagThreats_[1]; }
    /// In points, as far as the seat can tell.
    float lead() const { return lead_; }
    float worthOf(Seat seat) const { return worths_[seat]; }

private:
    void findFlag(const Determinization& position, Seat owner);
    void addEnemy(const Field& field, Point point, const PieceEstimate& estimate);

    const Board& board_ = Board::get();
    const Distances& distances_;
    std::array<Contact, kPointCount> contacts_{};
    std::array<Enemy, std::size_t{2} * kArmySize> enemies_;
    int enemyCount_ = 0;
    /// Those that something other than their own side's pieces can get at.
    std::array<Enemy, std::size_t{2} * kArmySize> targets_;
    int targetCount_ = 0;
    std::array<Point, kSeatCount> flags_{};
    std::array<FlagThreat, 2> flagThreats_{};
    std::array<float, kSeatCount> worths_{};
    float lead_ = 0;
};

} // namespace zhanqi::siguo
