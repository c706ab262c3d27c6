#include "core/siguo/field.h"

#include <algorithm>
#include <utility>

namespace zhanqi::siguo {

Field::Field(Rules rules, bool partnerships) : runs_(&Runs::of(rules)), rules_(rules), partnerships_(partnerships) {}

void Field::put(PieceId piece, Rank rank, Point point) {
    setRank(piece, rank);
    move(piece, point);
}

void Field::move(PieceId piece, Point to) {
    if (point(piece) != kNoPoint) {
        occupants_[point(piece)] = 0;
        barred_[0][point(piece)] = barred_[1][point(piece)] = false;
    }
    points_[piece] = static_cast<std::uint8_t>(to + 1);
    if (to != kNoPoint) {
        occupants_[to] = static_cast<std::uint8_t>(piece + 1);
        const int owner = side(seatOf(piece));
        barred_[owner][to] = true;
        barred_[1 - owner][to] = board_->terrain(to) == Terrain::Camp;
    }
}

StepList Field::steps(Seat seat) const {
    StepList steps;
    for (PieceId piece = seat * kArmySize; piece < (seat + 1) * kArmySize; ++piece) {
        if (!isFree(piece)) {
            continue;
        }
        const Point from = point(piece);
        std::array<bool, kPointCount> taken = barred_[side(seat)];
        forEachReach(from, rank(piece) == Engineer,
                     [&](Point to) { steps.addIf(!std::exchange(taken[to], true), from, to); });
    }
    return steps;
}

bool Field::canMove(Seat seat, bool countingCamps) const {
    // Every run begins with a step to a neighbour, so neighbours settle the question.
    const auto isOpen = [&](Point to) {
        return canLand(seat, to) || (countingCamps && areEnemies(seat, seatOf(occupant(to))));
    };
    for (PieceId piece = seat * kArmySize; piece < (seat + 1) * kArmySize; ++piece) {
        if (isFree(piece) && std::ranges::any_of(board_->neighbours(point(piece)), isOpen)) {
            return true;
        }
    }
    return false;
}

std::vector<Point> Field::route(Point from, Point to, bool engineer) const {
    if (std::ranges::count(board_->neighbours(from), to) > 0) {
        return {from, to};
    }
    std::vector<Point> path = ordinaryRoute(from, to);
    return path.empty() && engineer ? engineerRoute(from, to) : path;
}

std::vector<Point> Field::ordinaryRoute(Point from, Point to) const {
    std::vector<Point> best;
    std::array<Point, kPointCount> path;
    path[0] = from;
    const auto stops = runs_->from(from);
    for (std::size_t at = 0; at < stops.size();) {
        const Runs::Stop& stop = stops[at];
        path[stop.distance] = stop.point;
        if (stop.point == to && (best.empty() || stop.distance + 1 < std::ssize(best))) {
            best.assign(path.begin(), path.begin() + stop.distance + 1);
        }
        at += isEmpty(stop.point) ? 1 : stop.branchSize;
    }
    return best;
}

std::vector<Point> Field::engineerRoute(Point from, Point to) const {
    std::array<Point, kPointCount> previous;
    previous.fill(kNoPoint);
    previous[from] = from;
    std::vector<Point> queue{from};
    for (std::size_t head = 0; head < queue.size(); ++head) {
        for (const Point next : board_->rails(queue[head])) {
            if (previous[next] == kNoPoint) {
                previous[next] = queue[head];
                if (isEmpty(next)) {
                    queue.push_back(next);
                }
            }
        }
    }
    if (from == to || previous[to] == kNoPoint) {
        return {};
    }
    std::vector<Point> path{to};
    while (path.back() != from) {
        path.push_back(previous[path.back()]);
    }
    std::ranges::reverse(path);
    return path;
}

int Field::mobility(PieceId piece) const {
    int moves = 0;
    if (isFree(piece)) {
        forEachReach(point(piece), false, [&](Point to) { moves += canLand(seatOf(piece), to) ? 1 : 0; });
    }
    return moves;
}

} // namespace zhanqi::siguo
