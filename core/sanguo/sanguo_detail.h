#pragma once

#include "core/game/snapshot.h"
#include "core/sanguo/sanguo_events.h"
#include "core/sanguo/sanguo_options.h"

#include <algorithm>

namespace zhanqi::sanguo {

/// Under basic scoring and a limit of rounds, territory is counted after each turn of these last rounds.
inline constexpr int kCountedRounds = 3;
/// In an escort, a State that is home counts for so many pieces.
inline constexpr int kEscortedStateWorth = 5;

/// What a seat is ranked by.
struct Standing {
    /// The figure that ranks first, whichever that is.
    int score = 0;
    int territory = 0;
    /// The sum of its territory at each count so far, under a limit of rounds.
    int counted = 0;
    int pieces = 0;
    int home = 0;
    int netCaptures = 0;
    /// 1 for the first to finish; 0 for a seat that has not.
    int finishedAs = 0;
    /// Those that it has taken, under a limit of rounds.
    int turns = 0;
    /// From 1, if the count were now; 0 for a seat that is out.
    int place = 0;
    bool operator==(const Standing&) const = default;
};

/// The count as it stands.
struct Count {
    /// Or else by pieces.
    bool byTerritory = false;
    Scoring scoring = Scoring::Basic;
    /// Of all kingdoms together. Without a limit of rounds: if no piece falls or comes home.
    int turnsLeft = 0;
    /// Since a piece last fell or came home.
    int quietTurns = 0;
    /// The limit, or 0 for none, and the round that is being played under it, from 1.
    int rounds = 0;
    int round = 0;
    /// By seat.
    std::vector<Standing> standings;
    /// The points that a seat holds, if the count is by territory.
    std::vector<std::pair<Point, Seat>> territory;

    bool addsUpTerritory() const { return byTerritory && scoring == Scoring::Basic && rounds > 0; }
    /// Whether territory is counted after each turn by now.
    bool isCounting() const { return addsUpTerritory() && round > rounds - kCountedRounds; }
    bool operator==(const Count&) const = default;
};

/// What a Sanguo snapshot shows beside its pieces.
struct Detail {
    /// Nothing until the armies are set up.
    std::optional<Count> count;
    /// The calls that still stand.
    std::vector<Check> checks;
    std::vector<Cornered> cornered;

    /// In check, or cornered.
    bool isInDanger(Seat seat) const {
        return std::ranges::count(checks, seat, &Check::target) > 0 ||
               std::ranges::count(cornered, seat, &Cornered::seat) > 0;
    }
    bool operator==(const Detail&) const = default;
};

inline const Detail& detailOf(const Snapshot& snapshot) {
    return snapshot.detailAs<Detail>();
}

} // namespace zhanqi::sanguo
