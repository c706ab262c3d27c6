#include "core/game/referee.h"

namespace zhanqi {

Referee::Referee(const Game& game, const Start& start, std::span<const Move> moves)
    : rules_(start.rules), initial_(game.begin(start)), position_(initial_->clone()) {
    history_.reserve(moves.size());
    for (const Move& move : moves) {
        play(move);
    }
}

const Ply& Referee::play(const Move& move) {
    if (const auto reason = objection(move)) {
        throw Refusal(*reason);
    }
    const Seat seat = turn();
    const Seat player = actor();
    return history_.emplace_back(Ply{move, seat, position_->play(move), player});
}

void Referee::rewind(std::size_t plies) {
    if (plies >= history_.size()) {
        return;
    }
    history_.resize(plies);
    position_ = initial_->clone();
    for (const Ply& ply : history_) {
        position_->play(ply.move);
    }
}

Observation Referee::observe(Seat seat) const {
    return {seat, rules_, snapshot(seat), history_, seat == turn() ? legalMoves() : std::vector<Move>{}};
}

} // namespace zhanqi
