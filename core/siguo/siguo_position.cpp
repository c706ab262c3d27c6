#include "core/siguo/siguo_position.h"

#include "core/siguo/siguo_code.h"

namespace zhanqi::siguo {

SiguoPosition::SiguoPosition(Rules rules, const Snapshot& start, Visibility visibility)
    : state_(rules, start), visibility_(visibility) {
    for (PieceId piece = 0; piece < kPieceCount; ++piece) {
        origins_[piece] = detailOf(start).isComposed ? start.pieces[piece].origin
                                                     : Board::get().places(seatOf(piece))[piece % kArmySize];
    }
}

std::vector<Move> SiguoPosition::legalMoves() const {
    std::vector<Move> moves;
    if (turn() == kNoSeat) {
        return moves;
    }
    for (const Step step : state_.field().steps(turn())) {
        moves.push_back(Move::play(step.from, step.to));
    }
    if (moves.empty()) {
        moves.push_back(Move::pass());
    }
    return moves;
}

std::optional<Reason> SiguoPosition::objection(const Move& move) const {
    if (turn() == kNoSeat) {
        return Code::GameOver;
    }
    if (move.type == Move::Type::Pass && state_.field().rules() == Rules::Classic) {
        return SiguoCode::NoSkipping;
    }
    if (move.type == Move::Type::Leave && !state_.isPlaying(move.seat)) {
        return Code::SeatNotPlaying;
    }
    if (move.variant != Move::kNoVariant || (move.type == Move::Type::Play && move.from == kNoPoint)) {
        return Code::NotAMove;
    }
    if (move.type != Move::Type::Play) {
        return std::nullopt;
    }
    if (auto reason = objectionToPiece(move.from)) {
        return reason;
    }
    if (auto reason = objectionToTarget(move.to)) {
        return reason;
    }
    return objectionToRoute(move.from, move.to);
}

std::optional<Reason> SiguoPosition::objectionToPiece(Point from) const {
    const Field& field = state_.field();
    const PieceId piece = field.occupant(from);
    if (piece == kNoPiece) {
        return Reason(Code::NoPieceThere, {Board::get().name(from)});
    }
    if (seatOf(piece) != turn()) {
        return Code::NotYourPiece;
    }
    if (!isMobile(field.rank(piece))) {
        return field.rank(piece) == Mine ? SiguoCode::MineNeverMoves : SiguoCode::FlagNeverMoves;
    }
    if (!field.isFree(piece)) {
        return SiguoCode::HeadquartersHolds;
    }
    return std::nullopt;
}

std::optional<Reason> SiguoPosition::objectionToTarget(Point to) const {
    const Field& field = state_.field();
    if (field.canLand(turn(), to)) {
        return std::nullopt;
    }
    const Seat owner = seatOf(field.occupant(to));
    if (field.areEnemies(turn(), owner)) {
        return SiguoCode::CampIsSafe;
    }
    return owner == turn() ? Reason(Code::OwnPieceThere) : SiguoCode::PartnerThere;
}

std::optional<Reason> SiguoPosition::objectionToRoute(Point from, Point to) const {
    const Field& field = state_.field();
    const bool engineer = field.rank(field.occupant(from)) == Engineer;
    if (!field.route(from, to, engineer).empty()) {
        return std::nullopt;
    }
    const Field emptyBoard(field.rules(), true);
    if (!emptyBoard.route(from, to, engineer).empty()) {
        return SiguoCode::WayBlocked;
    }
    if (!emptyBoard.route(from, to, true).empty()) {
        return field.rules() == Rules::Classic ? SiguoCode::OneTurnOnly : SiguoCode::NoRightAngle;
    }
    return SiguoCode::OneRoadStep;
}

std::vector<Event> SiguoPosition::play(const Move& move) {
    std::vector<Event> events;
    switch (move.type) {
    case Move::Type::Play: state_.play(stepOf(move), &events); break;
    case Move::Type::Pass: state_.skip(&events); break;
    case Move::Type::Resign: state_.withdraw(turn(), Defeat::Resigned, &events); break;
    case Move::Type::Leave: state_.withdraw(move.seat, Defeat::Left, &events); break;
    case Move::Type::Draw: state_.end(Ending::Agreed, &events); break;
    case Move::Type::Abandon: state_.end(Ending::Abandoned, &events); break;
    case Move::Type::Choice: break;
    }
    return events;
}

bool SiguoPosition::sees(Viewpoint viewpoint, PieceId piece) const {
    const Seat owner = seatOf(piece);
    return viewpoint == kReferee || turn() == kNoSeat || state_.isShown(piece) ||
           seesArmy(visibility_, *viewpoint, owner, state_.field().areEnemies(*viewpoint, owner));
}

Snapshot SiguoPosition::snapshot(Viewpoint viewpoint) const {
    const Field& field = state_.field();
    Snapshot snapshot;
    snapshot.seats.assign(state_.seats().begin(), state_.seats().end());
    snapshot.turn = snapshot.actor = turn();
    snapshot.detail = AnyValue::of(state_.detail());
    snapshot.outcome = state_.outcome();
    snapshot.pieces.resize(kPieceCount);
    for (PieceId piece = 0; piece < kPieceCount; ++piece) {
        const Seat seat = seatOf(piece);
        if (snapshot.seats[seat].present) {
            snapshot.pieces[piece] = {seat, sees(viewpoint, piece) ? kindOf(field.rank(piece)) : kHiddenKind,
                                      field.point(piece), origins_[piece]};
        }
    }
    return snapshot;
}

} // namespace zhanqi::siguo
