#pragma once

#include "core/match/match.h"

namespace zhanqi {

struct ReviewProgress {
    /// From 0 to 1.
    double share = 0;
    /// Once, as soon as the costliest moves are confirmed: the review so far.
    std::vector<ReviewedMove> moves;
};

struct ReviewRequest {
    /// See ReviewedMove::seat. Where the critic proves, both are judged.
    std::vector<Seat> seats;
    /// See Observation.
    std::vector<Seat> people;
    /// For the first look at each move; 0 for the critic's own.
    std::int64_t nodes = 0;
    /// The review does not depend on them.
    int threads = 1;
    std::uint64_t seed = 0;
    /// Called on any of the threads, one at a time. May be empty.
    std::function<void(const ReviewProgress&)> progress;
};

/// Judges each free choice on the main line, by what its player knew then, and looks again at every move that it
/// would mark or teach. In the order of play. Once a stop is requested it returns what it has.
std::vector<ReviewedMove> reviewMatch(const Match& match, const ReviewRequest& request, const std::stop_token& stop);

/// What the match has stored about a line of its tree, with all filled in that follows from the moves. `nodes` are
/// theirs. A file may say anything, so an entry whose better move is not legal is passed over.
std::vector<ReviewedMove> storedReview(const Match& match, std::span<const Move> line,
                                       std::span<const MoveTree::Node> nodes);
/// Of the main line.
std::vector<ReviewedMove> storedReview(const Match& match);

} // namespace zhanqi
