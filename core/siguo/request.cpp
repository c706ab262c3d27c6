#include "core/siguo/request.h"

#include "core/siguo/board.h"
#include "core/siguo/siguo_events.h"

namespace zhanqi::siguo {
namespace {

/// With any colon.
std::string_view wordOf(std::string_view text) {
    return text.substr(0, std::min(text.find(':'), text.size()) + 1);
}

} // namespace

Request Request::parse(std::string_view text) {
    const auto* form = std::ranges::find(kForms, wordOf(text), wordOf);
    if (form == kForms.end()) {
        return {};
    }
    const Request request{static_cast<Type>(form - kForms.begin()),
                          Board::get().named(text.substr(wordOf(text).size()))};
    return request.isPointed() && request.point == kNoPoint ? Request() : request;
}

std::string Request::text() const {
    return std::string(wordOf(kForms[type])) + (isPointed() ? Board::get().name(point) : "");
}

Seat Request::subject(Seat asker) const {
    const std::array subjects{kNoSeat, (asker + 3) % kSeatCount, (asker + 1) % kSeatCount, asker};
    return isPointed() ? kNoSeat : subjects[type];
}

PieceId Request::target(const Snapshot& snapshot) const {
    const auto found = std::ranges::find(snapshot.pieces, point, &SeenPiece::origin);
    return isAboutAPiece() && found != snapshot.pieces.end() ? static_cast<PieceId>(found - snapshot.pieces.begin())
                                                             : kNoPiece;
}

Point Request::goal(const Snapshot& snapshot) const {
    if (!isAboutAPiece()) {
        return point;
    }
    return target(snapshot) == kNoPiece ? kNoPoint : snapshot.pieces[target(snapshot)].point;
}

bool canRequest(const Snapshot& snapshot, std::span<const Ply> history, Seat asker, Request request) {
    const Seat partner = oppositeOf(asker);
    const Seat subject = request.subject(asker);
    if (snapshot.seats[partner].side != snapshot.seats[asker].side || !snapshot.isActive(asker) ||
        !snapshot.isActive(partner) || (subject != kNoSeat && !snapshot.isActive(subject))) {
        return false;
    }
    if (!request.isAboutAPiece()) {
        return true;
    }
    const PieceId target = request.target(snapshot);
    const auto probesIt = [&](const Ply& ply) {
        const auto* battle = ply.find<Battle>();
        return battle != nullptr && ply.seat == partner && battle->defender == target;
    };
    return request.goal(snapshot) != kNoPoint && snapshot.seats[seatOf(target)].side != snapshot.seats[asker].side &&
           (request.type != Request::Probe || std::ranges::none_of(history, probesIt));
}

} // namespace zhanqi::siguo
