#include "core/sanguo/field.h"

#include <cstring>

namespace zhanqi::sanguo {

Field::Field(Mode mode) : mode_(mode) {
    for (Point point = 0; point < kCellCount; ++point) {
        cells_[point] = isOnBoard(point, mode.mobile) ? std::int8_t{kNoPiece} : kOffBoard;
        if (isEmpty(point)) {
            lines_.toggle(point);
        }
    }
    points_.fill(kNoPoint);
}

void Field::move(PieceId piece, Point to) {
    if (point(piece) != kNoPoint) {
        cells_[point(piece)] = kNoPiece;
        lines_.toggle(point(piece));
    }
    points_[piece] = static_cast<std::int16_t>(to);
    if (to != kNoPoint) {
        cells_[to] = static_cast<std::int8_t>(piece);
        lines_.toggle(to);
    }
    exposed_[piece] = to != kNoPoint && !isInPlain(to) && !isHome(seatOf(piece), to);
}

bool Field::hasSameArmy(const Field& other, Seat seat) const {
    const auto agree = [first = firstPieceOf(seat)](const auto& ours, const auto& theirs) {
        return std::memcmp(&ours[first], &theirs[first], kArmySize * sizeof(ours[first])) == 0;
    };
    return agree(points_, other.points_) && agree(ranks_, other.ranks_);
}

void Field::shift(Step step) {
    const PieceId piece = occupant(step.from);
    if (step.carrier != kNoPoint) {
        move(piece, kNoPoint);
        move(occupant(step.carrier), step.carrierTo());
    }
    move(piece, step.to);
}

void Field::addIfAllowed(Seat seat, Step step, std::vector<Step>& steps) const {
    if (mayStop(seat, step.from, step.to) &&
        (step.carrier == kNoPoint || mayStop(seat, step.carrier, step.carrierTo())) && !surroundsItself(step)) {
        steps.push_back(step);
    }
}

void Field::addQuietSteps(PieceId piece, std::vector<Step>& steps) const {
    const Point from = point(piece);
    const Seat seat = seatOf(piece);
    if (from == kNoPoint || (rank(piece) == TheState && !mode_.mobile)) {
        return;
    }
    if (!slides(rank(piece))) {
        addWalks(seat, from, steps);
        return;
    }
    for (const int direction : kDirections) {
        for (Point to = from + direction; isEmpty(to); to += direction) {
            addIfAllowed(seat, {from, to}, steps);
        }
    }
}

void Field::addWalks(Seat seat, Point from, std::vector<Step>& steps) const {
    for (const int direction : kDirections) {
        const Point next = from + direction;
        for (Point to = next; isEmpty(to) && (to == next || (isInPlain(from) && isInPlain(to))); to += direction) {
            addIfAllowed(seat, {from, to}, steps);
        }
        if (mode_.hidden || !isOwnCarrier(seat, next)) {
            continue;
        }
        for (Point over = next; isOwnCarrier(seat, over) && isEmpty(over + direction); over += 2 * direction) {
            addIfAllowed(seat, {from, over + direction}, steps);
        }
        addCarries(seat, from, next, steps);
    }
}

void Field::addCarries(Seat seat, Point from, Point carrier, std::vector<Step>& steps) const {
    const auto isFree = [&](Point point) { return isEmpty(point) || point == from || point == carrier; };
    for (const int direction : kDirections) {
        for (int way = direction; isFree(from + way) && isFree(carrier + way); way += direction) {
            addIfAllowed(seat, {from, from + way, carrier}, steps);
        }
    }
}

Group Field::groupAt(Point point) const {
    constexpr int kPlainSize = 37;
    Group group;
    std::bitset<kCellCount> seen;
    std::array<Point, kPlainSize> queue{point};
    seen[point] = true;
    for (int head = 0, tail = 1; head < tail; ++head) {
        group.pieces[occupant(queue[head])] = true;
        for (const int direction : kDirections) {
            const Point next = queue[head] + direction;
            if (!isInPlain(next) || seen[next]) {
                continue;
            }
            seen[next] = true;
            if (isEmpty(next)) {
                ++group.liberties;
            } else if (seatOf(occupant(next)) == seatOf(occupant(point))) {
                queue[tail++] = next;
            }
        }
    }
    return group;
}

PieceSet Field::surroundedBy(Step step) const {
    PieceSet surrounded;
    const Seat seat = seatOf(occupant(step.to));
    for (const Point landing : {Point{step.to}, step.carrier == kNoPoint ? kNoPoint : step.carrierTo()}) {
        if (landing == kNoPoint || !isInPlain(landing)) {
            continue;
        }
        for (const int direction : kDirections) {
            const Point next = landing + direction;
            if (isInPlain(next) && !isEmpty(next) && seatOf(occupant(next)) != seat) {
                const Group group = groupAt(next);
                surrounded |= group.liberties == 0 ? group.pieces : PieceSet();
            }
        }
    }
    return surrounded;
}

bool Field::surroundsItself(Step step) const {
    const Point carrierTo = step.carrier == kNoPoint ? Point{step.to} : step.carrierTo();
    // Rider and carrier touch, so if both land in the Plain they are one group.
    const Point landing = isInPlain(step.to) ? step.to : carrierTo;
    if (!isInPlain(landing) || std::ranges::any_of(kDirections, [&](int direction) {
            const Point next = landing + direction;
            return isInPlain(next) && isEmpty(next) && next != carrierTo;
        })) {
        return false;
    }
    Field after = *this;
    after.shift(step);
    // A group that falls touches the new arrival, and so gives it room.
    return after.groupAt(landing).liberties == 0 && after.surroundedBy(step).none();
}

} // namespace zhanqi::sanguo
