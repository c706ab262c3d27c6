#pragma once

#include "core/match/match.h"

#include <cstdint>

namespace zhanqi::siguo {

inline constexpr int kQqRecordSize = 10;
using QqRecord = std::span<const std::uint8_t, kQqRecordSize>;

/// Throws Refusal for a number that is no seat.
Seat seatFromQq(int number);
/// The seat that acts in a game's first record, or kNoSeat.
Seat actorOf(QqRecord record);

/// Turns the records of a `.jgs` into moves, and holds what each one says against the referee.
class QqRecordPlayer {
public:
    /// Throws Refusal for an illegal start.
    explicit QqRecordPlayer(Match& match) : match_(match), position_(match.game->begin(match.start)) {}

    /// Returns the match's last node after the record. Once it has thrown Refusal it must not be called again.
    MoveTree::Node play(QqRecord record);

private:
    void playMove(QqRecord record);
    void playEvent(QqRecord record);
    void playDefeat(Seat seat, int argument);
    void requireTurn(Seat seat) const;
    void requireDefeatsRecorded() const;
    Ply judge(const Move& move);
    void add(const Move& move);

    Match& match_;
    std::unique_ptr<Position> position_;
    MoveTree::Node node_ = MoveTree::kRoot;
    /// Defeats that the referee has declared and the file has yet to record.
    std::vector<Defeated> unrecorded_;
};

} // namespace zhanqi::siguo
