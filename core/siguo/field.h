#pragma once

#include "core/game/move.h"
#include "core/siguo/railway.h"

namespace zhanqi::siguo {

struct Step {
    std::uint8_t from;
    std::uint8_t to;
    bool operator==(const Step&) const = default;
};

inline Step stepOf(const Move& move) {
    return {static_cast<std::uint8_t>(move.from), static_cast<std::uint8_t>(move.to)};
}

/// The moves of one seat, without allocation.
class StepList {
public:
    /// Whether a move is legal is too hard for the processor to predict, so this does not branch on it.
    void addIf(bool legal, Point from, Point to) {
        steps_[size_] = {static_cast<std::uint8_t>(from), static_cast<std::uint8_t>(to)};
        size_ += legal ? 1 : 0;
    }
    std::size_t size() const { return size_; }
    bool empty() const { return size_ == 0; }
    Step operator[](std::size_t at) const { return steps_[at]; }
    const Step* begin() const { return steps_.data(); }
    const Step* end() const { return steps_.data() + size_; }

private:
    /// No piece reaches more than the 73 railway points and its roads.
    static constexpr std::size_t kMostPerPiece = 80;
    std::array<Step, kArmySize * kMostPerPiece> steps_;
    std::size_t size_ = 0;
};

/// Where the pieces stand and where they can go. It knows nothing of turns, battles or results.
class Field {
public:
    /// With four players, opposite seats are partners; with two, they are enemies.
    Field(Rules rules, bool partnerships);

    void put(PieceId piece, Rank rank, Point point);
    void move(PieceId piece, Point to);
    void remove(PieceId piece) { move(piece, kNoPoint); }
    void setRank(PieceId piece, Rank rank) { ranks_[piece] = rank; }

    Rules rules() const { return rules_; }
    PieceId occupant(Point point) const { return occupants_[point] - 1; }
    bool isEmpty(Point point) const { return occupants_[point] == 0; }
    Point point(PieceId piece) const { return points_[piece] - 1; }
    Rank rank(PieceId piece) const { return ranks_[piece]; }
    int side(Seat seat) const { return partnerships_ ? seat % 2 : seat / 2; }
    bool areEnemies(Seat a, Seat b) const { return side(a) != side(b); }

    /// On the board, of a rank that moves, and not in a headquarters.
    bool isFree(PieceId piece) const {
        return point(piece) != kNoPoint && isMobile(rank(piece)) &&
               board_->terrain(point(piece)) != Terrain::Headquarters;
    }

    bool canLand(Seat seat, Point point) const { return !barred_[side(seat)][point]; }

    /// Calls `visit` for each point within one move of `from`, whoever stands on it: twice if two runs lead there.
    template <class Visit> void forEachReach(Point from, bool engineer, Visit visit) const;
    /// How many of those a piece that is no Engineer can land on; 0 unless it is free.
    int mobility(PieceId piece) const;

    StepList steps(Seat seat) const;
    /// With `countingCamps`, reaching an enemy in a camp counts as a move.
    bool canMove(Seat seat, bool countingCamps) const;
    /// The shortest path, both ends included, or nothing. Where any piece could make the move, an Engineer goes the
    /// same way as the others, so that its path does not give it away.
    std::vector<Point> route(Point from, Point to, bool engineer) const;

private:
    std::vector<Point> ordinaryRoute(Point from, Point to) const;
    std::vector<Point> engineerRoute(Point from, Point to) const;

    const Board* board_ = &Board::get();
    const Runs* runs_;
    Rules rules_;
    bool partnerships_;
    // Both hold an index plus one, so that 0 means none.
    std::array<std::uint8_t, kPointCount> occupants_{};
    std::array<std::uint8_t, kPieceCount> points_{};
    std::array<Rank, kPieceCount> ranks_{};
    /// By side: the points that hold its own pieces, or an enemy in a camp.
    std::array<std::array<bool, kPointCount>, 2> barred_{};
};

template <class Visit> void Field::forEachReach(Point from, bool engineer, Visit visit) const {
    for (const Point to : board_->roads(from)) {
        visit(to);
    }
    if (engineer) {
        std::array<bool, kPointCount> seen{};
        std::array<Point, kPointCount> queue;
        queue[0] = from;
        seen[from] = true;
        for (int head = 0, tail = 1; head < tail; ++head) {
            for (const Point to : board_->rails(queue[head])) {
                if (!seen[to]) {
                    seen[to] = true;
                    visit(to);
                    queue[tail] = to;
                    tail += isEmpty(to) ? 1 : 0;
                }
            }
        }
        return;
    }
    const auto stops = runs_->from(from);
    for (auto stop = stops.begin(); stop != stops.end();) {
        const Point to = stop->point;
        visit(to);
        // A predicted branch lets the processor run ahead; a conditional move here costs a quarter of the speed.
        if (isEmpty(to)) [[likely]] {
            ++stop;
        } else {
            stop += stop->branchSize;
        }
    }
}

} // namespace zhanqi::siguo
