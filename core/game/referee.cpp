#include "core/game/referee.h"

namespace zhanqi {

Referee::Referee(Options options, std::unique_ptr<const Position> initial)
    : options_(std::move(options)), initial_(std::move(initial)), position_(initial_->clone()) {}

Referee Referee::ofSketch(const Game& game, const std::string& rules, const std::vector<SeenPiece>& pieces) {
    return {game.blankStart(game.withPresets({{kRules, rules}})).options, game.sketch(rules, pieces)};
}

Referee::Referee(const Game& game, const Start& start, std::span<const Move> moves)
    : Referee(start.options, game.begin(start)) {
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

Snapshot Referee::snapshot(Viewpoint viewpoint) const {
    Snapshot seen = position_->snapshot(viewpoint);
    seen.viewpoint = viewpoint;
    return seen;
}

std::vector<Snapshot> Referee::snapshots(Viewpoint viewpoint) const {
    Referee earlier(options_, initial_->clone());
    std::vector<Snapshot> seen{earlier.snapshot(viewpoint)};
    for (const Ply& ply : history_) {
        earlier.play(ply.move);
        seen.push_back(earlier.snapshot(viewpoint));
    }
    return seen;
}

Observation Referee::observe(Seat seat) const {
    return {seat, options_, snapshot(seat), history_, seat == turn() ? legalMoves() : std::vector<Move>{}};
}

} // namespace zhanqi
