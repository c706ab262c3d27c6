#pragma once

#include "core/siguo/learning/model.h"
#include "core/siguo/request.h"

namespace zhanqi::siguo {

/// How a partner means to do what was pointed out to it.
struct Plan {
    /// Judgement once it has lapsed.
    Request request;
    /// Where the piece that was pointed at stands, or the point.
    Point goal = kNoPoint;
    /// Whether any piece of the partner's may be able to get there.
    bool isInReach = false;
    /// The piece that is to attack, probe or guard; kNoPiece if none is fit to.
    PieceId runner = kNoPiece;
    /// Its way there.
    std::vector<Point> path;
};

/// As far as the observer can work it out: the asker, who may not see the partner's ranks, then finds no runner. An
/// asker who does see them knows all that the partner knows, and so finds the same one.
Plan planFor(const Model& model, const Observation& observation, Seat partner, Request request);

} // namespace zhanqi::siguo
