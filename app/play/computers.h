#pragma once

#include "core/formats/records.h"

namespace zhanqi {

/// The computer players of one game. A copy shares them, and may be used on another thread.
class Computers {
public:
    explicit Computers(const MatchRecord& record);

    /// The move of `player`, or of our best level for kNoSeat; or else how that player's engine failed.
    std::variant<Move, Reason> move(Seat player, const Observation& observation, std::chrono::milliseconds time,
                                    const std::stop_token& stop) const;

private:
    std::uint32_t seed_;
    std::shared_ptr<const Player> best_;
    std::vector<std::variant<std::shared_ptr<const Player>, Reason>> players_;
};

/// How long that player may think, given its clock.
std::chrono::milliseconds thinkingTime(const MatchRecord& record, Seat player);

} // namespace zhanqi
