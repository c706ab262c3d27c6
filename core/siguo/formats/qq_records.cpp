#include "core/siguo/formats/qq_records.h"

#include "core/siguo/board.h"
#include "core/siguo/siguo_code.h"
#include "core/siguo/siguo_events.h"

namespace zhanqi::siguo {
namespace {

constexpr std::array<Seat, kSeatCount> kSeats{North, East, South, West};

enum Tag { MoveTag = 0x5F, EventTag = 0xF5 };
enum EventType { Skip = 2, Defeat = 3, Departure = 4, End = 5 };
enum DefeatArgument { FlagTaken = 1, Immobile = 2, FifthSkip = 3, Resignation = 4, Disconnection = 6 };
constexpr int kAgreedDraw = 2;

Point pointAt(QqRecord record, int offset) {
    return Board::get().at({record[offset + 1], record[offset]});
}

/// As QQ's two flag bits: 1 if the defender fell, 2 if the attacker did.
unsigned battleBits(const Ply& ply) {
    const auto* battle = ply.find<Battle>();
    return battle == nullptr ? 0 : (battle->defenderFell ? 1U : 0U) | (battle->attackerFell ? 2U : 0U);
}

/// Where the attacker's and the defender's Flag were shown. A Flag is always on the point where it started.
std::array<Point, 2> shownFlags(const Ply& ply) {
    std::array flags{kNoPoint, kNoPoint};
    for (const Revealed& reveal : ply.all<Revealed>()) {
        const Seat seat = seatOf(reveal.piece);
        flags[seat == ply.seat ? 0 : 1] = Board::get().places(seat)[reveal.piece % kArmySize];
    }
    return flags;
}

} // namespace

Seat seatFromQq(int number) {
    if (number >= std::ssize(kSeats)) {
        throw Refusal(Code::UnknownSeat, {std::to_string(number)});
    }
    return kSeats[number];
}

Seat actorOf(QqRecord record) {
    if (record[0] == EventTag) {
        return record[2] < kSeats.size() ? kSeats[record[2]] : kNoSeat;
    }
    return pointAt(record, 2) == kNoPoint ? kNoSeat : areaOf(pointAt(record, 2));
}

MoveTree::Node QqRecordPlayer::play(QqRecord record) {
    switch (record[0]) {
    case MoveTag: playMove(record); break;
    case EventTag: playEvent(record); break;
    default: throw Refusal(SiguoCode::UnknownRecord);
    }
    return node_;
}

void QqRecordPlayer::playMove(QqRecord record) {
    const Move move = Move::play(pointAt(record, 2), pointAt(record, 4));
    if (move.from == kNoPoint || move.to == kNoPoint) {
        throw Refusal(Code::NotAMove);
    }
    const Ply ply = judge(move);
    if (battleBits(ply) != (record[1] & 3U)) {
        throw Refusal(SiguoCode::BattleDisagrees);
    }
    if (shownFlags(ply) != std::array{pointAt(record, 6), pointAt(record, 8)}) {
        throw Refusal(SiguoCode::FlagDisagrees);
    }
    unrecorded_ = ply.all<Defeated>();
    node_ = match_.tree.add(node_, move);
}

void QqRecordPlayer::playEvent(QqRecord record) {
    switch (record[1]) {
    case Skip:
        requireTurn(seatFromQq(record[2]));
        add(Move::pass());
        break;
    case Defeat: playDefeat(seatFromQq(record[2]), record[3]); break;
    case Departure: break;
    case End:
        requireDefeatsRecorded();
        if (position_->turn() != kNoSeat) {
            add(record[3] == kAgreedDraw ? Move::draw() : Move::abandon());
        }
        break;
    default: throw Refusal(SiguoCode::UnknownRecord);
    }
}

void QqRecordPlayer::playDefeat(Seat seat, int argument) {
    AnyEnum cause{};
    switch (argument) {
    case FlagTaken: cause = SiguoDefeat::FlagLost; break;
    case Immobile: cause = SiguoDefeat::NoMove; break;
    case FifthSkip:
        requireTurn(seat);
        add(Move::pass());
        cause = SiguoDefeat::TooManySkips;
        break;
    case Resignation:
    case Disconnection: {
        const bool resigns = argument == Resignation && seat == position_->turn();
        add(resigns ? Move::resign() : Move::leave(seat));
        cause = resigns ? Defeat::Resigned : Defeat::Left;
        break;
    }
    default: throw Refusal(SiguoCode::UnknownRecord);
    }
    if (std::erase(unrecorded_, Defeated{seat, cause}) == 0) {
        throw Refusal(SiguoCode::DefeatDisagrees, {match_.game->info().seats[seat]});
    }
}

void QqRecordPlayer::requireTurn(Seat seat) const {
    if (seat != position_->turn()) {
        throw Refusal(SiguoCode::TurnDisagrees, {match_.game->info().seats[seat]});
    }
}

void QqRecordPlayer::requireDefeatsRecorded() const {
    if (!unrecorded_.empty()) {
        throw Refusal(SiguoCode::DefeatDisagrees, {match_.game->info().seats[unrecorded_.front().seat]});
    }
}

Ply QqRecordPlayer::judge(const Move& move) {
    requireDefeatsRecorded();
    if (const auto objection = position_->objection(move)) {
        throw Refusal(*objection);
    }
    const Seat seat = position_->turn();
    return {move, seat, position_->play(move)};
}

void QqRecordPlayer::add(const Move& move) {
    unrecorded_ = judge(move).all<Defeated>();
    node_ = match_.tree.add(node_, move);
}

} // namespace zhanqi::siguo
