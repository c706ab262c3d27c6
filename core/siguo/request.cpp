#include "core/siguo/request.h"

#include "core/siguo/player/distances.h"
#include "core/siguo/siguo_detail.h"

namespace zhanqi::siguo {

Request requestNamed(std::string_view name) {
    const auto* found = std::ranges::find(kRequestNames, name);
    return found == kRequestNames.end() ? Request::Judgement : static_cast<Request>(found - kRequestNames.begin());
}

Seat subjectOf(Request request, Seat asker) {
    const std::array subjects{kNoSeat, (asker + 3) % kSeatCount, (asker + 1) % kSeatCount, asker};
    return subjects[static_cast<int>(request)];
}

bool canRequest(const Snapshot& snapshot, Seat asker, Request request) {
    const Seat partner = oppositeOf(asker);
    const Seat subject = subjectOf(request, asker);
    return snapshot.seats[partner].side == snapshot.seats[asker].side && snapshot.isActive(asker) &&
           snapshot.isActive(partner) && (subject == kNoSeat || snapshot.isActive(subject));
}

Remark remarkOn(const Ply& ply, const Snapshot& after, Request request) {
    const Seat subject = subjectOf(request, oppositeOf(ply.seat));
    const auto* battle = ply.find<Battle>();
    if (battle != nullptr && (request == Request::Defend ? areaOf(ply.move.to) : seatOf(battle->defender)) == subject) {
        return Remark::Strikes;
    }
    const auto standsIn = [&](Seat area, const auto& isOwner) {
        return std::ranges::any_of(after.pieces, [&](const SeenPiece& piece) {
            return piece.point != kNoPoint && areaOf(piece.point) == area && isOwner(piece.seat);
        });
    };
    const auto isEnemy = [&](Seat seat) { return after.seats[seat].side != after.seats[ply.seat].side; };
    if (areaOf(ply.move.to) == ply.seat && (battle != nullptr || standsIn(ply.seat, isEnemy))) {
        return Remark::DefendsItself;
    }
    if (battle != nullptr) {
        return Remark::FightsElsewhere;
    }
    const Distances& distances = Distances::of(detailOf(after).rules);
    const auto span = [&](Point point) {
        const auto [left, right] = headquartersOf(subject);
        return std::min(distances.span(left, point), distances.span(right, point));
    };
    if (span(ply.move.to) < span(ply.move.from) && areaOf(ply.move.to) != ply.seat) {
        return Remark::Approaches;
    }
    return standsIn(subject, [&](Seat seat) { return seat == ply.seat; }) ? Remark::IsInPlace : Remark::Prepares;
}

} // namespace zhanqi::siguo
