#pragma once

#include "core/record/records.h"

namespace zhanqi {

/// The computer players of one game. A copy shares them, and may be used on another thread.
class Computers {
public:
    explicit Computers(const MatchRecord& record);

    /// Throws Refusal if that player's engine fails.
    Decision move(Seat player, const Observation& observation, const SearchLimits& limits,
                  const std::stop_token& stop) const;
    /// The moves with which they finish, in a hurry, a game that no person is in any longer. Throws Cancelled.
    std::vector<Move> playOut(const MatchRecord& record, const Progress& progress) const;

private:
    std::vector<std::variant<std::shared_ptr<const Player>, Reason>> players_;
};

/// Our best level, with the colour and the clock of that engine.
Participant standInFor(const Participant& engine);
/// Every core, for about a second.
SearchLimits hintLimits(const MatchRecord& record);
/// The same, or under a time limit that player's share of its clock. An engine has its own settings, and a rated
/// game or a character the nodes with which they were rated.
SearchLimits thinkingLimits(const MatchRecord& record, Seat player);

} // namespace zhanqi
