#pragma once

#include "core/siguo/player/distances.h"
#include "core/siguo/player/world.h"

namespace zhanqi::siguo {

/// The board as the seat to move understands it. It reads no rank that the seat cannot see.
class Survey {
public:
    /// The enemies within one move of a point, by the rank of ours that stands there.
    struct Contact {
        Grades threat{};
        Grades gain{};
        /// A bit for each index into `enemies`.
        std::uint64_t enemies = 0;
    };

    struct Enemy {
        Point point;
        const Outlook* outlook;
    };

    /// A Flag of our side, and the enemy that is nearest to it.
    struct Watch {
        Point flag = kNoPoint;
        Point intruder = kNoPoint;
        int span = Distances::kFarthest;
    };

    /// The enemy that a piece has most reason to go for, and how much: 0 if there is none.
    struct Quarry {
        Point point = kNoPoint;
        int appeal = 0;
    };

    explicit Survey(const World& world);

    const Contact& contact(Point point) const { return contacts_[point]; }
    /// The grade of the threat at the end of the step, from enemies that the piece itself was blocking as well.
    int threatAfter(Step step, Rank rank) const;
    Quarry quarryOf(Rank rank, Point from) const;
    /// Where the seat's Flag is, or is thought to be; kNoPoint for a seat that is not playing.
    Point flagOf(Seat seat) const { return flags_[seat]; }
    const Watch& ownWatch() const { return watches_[0]; }
    const Watch& partnerWatch() const { return watches_[1]; }
    /// In points, as far as the seat can tell.
    float lead() const { return lead_; }
    float worthOf(Seat seat) const { return worths_[seat]; }

private:
    void findFlag(const World& world, Seat owner);
    void addEnemy(const Field& field, Point point, const Outlook& outlook);

    const Board& board_ = Board::get();
    const Distances& distances_;
    std::array<Contact, kPointCount> contacts_{};
    std::array<Enemy, std::size_t{2} * kArmySize> enemies_;
    int enemyCount_ = 0;
    /// Those that something other than their own side's pieces can get at.
    std::array<Enemy, std::size_t{2} * kArmySize> targets_;
    int targetCount_ = 0;
    std::array<Point, kSeatCount> flags_{};
    std::array<Watch, 2> watches_{};
    std::array<float, kSeatCount> worths_{};
    float lead_ = 0;
};

} // namespace zhanqi::siguo
