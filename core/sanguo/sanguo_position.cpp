#include "core/sanguo/sanguo_position.h"

#include "core/sanguo/objections.h"
#include "core/sanguo/ranking.h"
#include "core/sanguo/territory.h"

namespace zhanqi::sanguo {

std::vector<Move> SanguoPosition::legalMoves() const {
    if (turn() == kNoSeat) {
        return {};
    }
    std::vector<Step> steps;
    state_.addSteps(turn(), steps);
    std::vector<Move> moves(std::max<std::size_t>(1, steps.size()), Move::pass());
    std::ranges::transform(steps, moves.begin(), &Step::move);
    return moves;
}

std::optional<Reason> SanguoPosition::objection(const Move& move) const {
    if (turn() == kNoSeat) {
        return Code::GameOver;
    }
    if (move.type == Move::Type::Pass && legalMoves().front() != Move::pass()) {
        return Code::NoPassing;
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
    case Move::Type::Resign: state_.withdraw(turn(), Defeated::Cause::Resigned, &events); break;
    case Move::Type::Leave: state_.withdraw(move.seat, Defeated::Cause::Left, &events); break;
    case Move::Type::Draw: state_.end(Ending::Agreed); break;
    case Move::Type::Abandon: state_.end(Ending::Abandoned); break;
    case Move::Type::Take:
    case Move::Type::AddTwo: break;
    }
    for (const Cornered& warning : cornered()) {
        if (std::ranges::count(corneredBefore, warning) == 0) {
            events.emplace_back(warning);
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
    Snapshot snapshot{.turn = turn(), .actor = turn(), .outcome = outcomeOf(state_), .cornered = cornered()};
    snapshot.count = {!mobile, std::max(0, state_.turnsToCount()), {standings.begin(), standings.end()}};
    if (!mobile) {
        snapshot.count->territory = Territory(field).holdings();
    }
    snapshot.pieces.resize(kPieceCount);
    for (Seat seat = 0; seat < kSeatCount; ++seat) {
        const State::Realm& realm = state_.realm(seat);
        snapshot.seats.push_back({.present = realm.present, .defeated = realm.out, .side = seat, .holder = seat});
        for (int place = 0; place < kArmySize && realm.present; ++place) {
            const PieceId piece = firstPieceOf(seat) + place;
            snapshot.pieces[piece] = {seat, sees(viewpoint, piece) ? kindOf(field.rank(piece)) : kHiddenKind,
                                      field.point(piece), placesOf(seat, mobile)[place]};
        }
        for (Seat target = 0; target < kSeatCount && turn() != kNoSeat && state_.isActive(seat); ++target) {
            if (realm.checks[target]) {
                snapshot.checks.push_back({seat, target});
            }
        }
    }
    return snapshot;
}

} // namespace zhanqi::sanguo
