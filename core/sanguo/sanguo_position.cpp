#include "core/sanguo/sanguo_position.h"

#include "core/sanguo/objections.h"
#include "core/sanguo/ranking.h"
#include "core/sanguo/sanguo_code.h"

namespace zhanqi::sanguo {

std::vector<Move> SanguoPosition::legalMoves() const {
    return turn() == kNoSeat ? std::vector<Move>() : state_.legalMoves();
}

std::optional<Reason> SanguoPosition::objection(const Move& move) const {
    if (turn() == kNoSeat) {
        return Code::GameOver;
    }
    if (move.type == Move::Type::Pass && legalMoves().front() != Move::pass()) {
        return SanguoCode::NoPassing;
    }
    if (move.type == Move::Type::Leave && !state_.isLeft(move.seat)) {
        return Code::SeatNotPlaying;
    }
    if (move.isChoice() || (move.type == Move::Type::Play && move.from == kNoPoint)) {
        return Code::NotAMove;
    }
    return move.type == Move::Type::Play ? objectionTo(state_, Step(move)) : std::nullopt;
}

std::vector<Event> SanguoPosition::play(const Move& move) {
    std::vector<Event> events;
    const std::vector<Cornered> corneredBefore = cornered();
    switch (move.type) {
    case Move::Type::Play: state_.play(Step(move), &events); break;
    case Move::Type::Pass: state_.pass(&events); break;
    case Move::Type::Resign: state_.withdraw(turn(), Defeat::Resigned, &events); break;
    case Move::Type::Leave: state_.withdraw(move.seat, Defeat::Left, &events); break;
    case Move::Type::Draw: state_.end(Ending::Agreed); break;
    case Move::Type::Abandon: state_.end(Ending::Abandoned); break;
    case Move::Type::Choice: break;
    }
    for (const Cornered& warning : cornered()) {
        if (std::ranges::count(corneredBefore, warning) == 0) {
            announce(&events, warning);
        }
    }
    if (const auto outcome = outcomeOf(state_)) {
        events.emplace_back(*outcome);
    }
    return events;
}

std::vector<Cornered> SanguoPosition::cornered() const {
    std::vector<Cornered> warnings;
    for (Seat seat = 0; seat < kSeatCount && turn() != kNoSeat && !state_.field().mode().hidden; ++seat) {
        if (state_.isCornered(seat)) {
            warnings.push_back({seat});
        }
    }
    return warnings;
}

bool SanguoPosition::sees(Viewpoint viewpoint, PieceId piece) const {
    const Mode mode = state_.field().mode();
    return !mode.hidden || viewpoint == kReferee || viewpoint == seatOf(piece) || turn() == kNoSeat ||
           (!mode.mobile && state_.field().rank(piece) == TheState);
}

Snapshot SanguoPosition::snapshot(Viewpoint viewpoint) const {
    const Field& field = state_.field();
    const bool mobile = field.mode().mobile;
    const auto standings = standingsOf(state_);
    Snapshot snapshot{.turn = turn(), .actor = turn(), .outcome = outcomeOf(state_)};
    Detail detail{.count = Count{.byTerritory = !mobile,
                                 .scoring = field.mode().scoring,
                                 .turnsLeft = std::max(0, state_.turnsToCount()),
                                 .quietTurns = state_.quietTurns(),
                                 .rounds = state_.rounds(),
                                 .round = state_.round(),
                                 .standings = {standings.begin(), standings.end()}},
                  .cornered = cornered()};
    if (!mobile) {
        detail.count->territory = territoryOf(state_);
    }
    snapshot.pieces.resize(kPieceCount);
    for (Seat seat = 0; seat < kSeatCount; ++seat) {
        const State::Realm& realm = state_.realm(seat);
        snapshot.seats.push_back({.present = realm.present,
                                  .defeated = realm.out,
                                  .active = state_.isActive(seat),
                                  .side = seat,
                                  .holder = seat});
        for (int place = 0; place < kArmySize && realm.present; ++place) {
            const PieceId piece = firstPieceOf(seat) + place;
            snapshot.pieces[piece] = {seat, sees(viewpoint, piece) ? kindOf(field.rank(piece)) : kHiddenKind,
                                      field.point(piece), placesOf(seat, mobile)[place]};
        }
        for (Seat target = 0; target < kSeatCount && turn() != kNoSeat && state_.isActive(seat); ++target) {
            if (realm.checks[target]) {
                detail.checks.push_back({seat, target});
            }
        }
    }
    snapshot.detail = AnyValue::of(std::move(detail));
    return snapshot;
}

} // namespace zhanqi::sanguo
