#pragma once

#include "core/game/game.h"
#include "core/gomoku/gomoku_detail.h"

namespace zhanqi::gomoku {

/// The board that a snapshot shows.
Grid gridOf(Rules rules, const Snapshot& snapshot);

class GomokuPosition final : public Position {
public:
    /// Requires options that the game allows. Throws Refusal.
    explicit GomokuPosition(const Start& start);

    std::unique_ptr<Position> clone() const override { return std::make_unique<GomokuPosition>(*this); }
    /// The colour of the next stone, during a choice too.
    Seat turn() const override { return outcome_ ? kNoSeat : Seat{turn_}; }
    Seat actor() const override;
    std::vector<Move> legalMoves() const override;
    std::optional<Reason> objection(const Move& move) const override;
    std::vector<Event> play(const Move& move) override;
    Snapshot snapshot(Viewpoint viewpoint) const override;

private:
    enum class Phase { FirstThree, FirstChoice, TwoMore, SecondChoice, Play };

    void setUp(const Start& start);
    bool isChoiceDue() const { return phase_ == Phase::FirstChoice || phase_ == Phase::SecondChoice; }
    Seat holder(Seat seat) const { return swapped_ ? 1 - seat : seat; }
    void place(Point point, std::vector<Event>& events);
    void choose(int choice, std::vector<Event>& events);
    void pass(std::vector<Event>& events);
    void endIfNoRoom();

    Grid grid_;
    /// Set-up stones first, then in playing order.
    std::vector<std::int16_t> stones_;
    std::size_t setUpCount_ = 0;
    Colour turn_;
    Phase phase_;
    bool swapped_ = false;
    bool justPassed_ = false;
    Seat defeated_ = kNoSeat;
    std::optional<Outcome> outcome_;
};

} // namespace zhanqi::gomoku
