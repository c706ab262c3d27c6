#include "core/session/live_match.h"

namespace zhanqi {
namespace {

/// What an undo leaves on a clock at least, so that a game lost on time can go on.
constexpr qint64 kMillisecondsAfterUndo = 20'000;

bool mustPass(const Referee& referee) {
    return referee.legalMoves() == std::vector{Move::pass()};
}

} // namespace

bool LiveMatch::isForcedPass() const {
    return mustPass(referee_);
}

bool LiveMatch::isPersonsDoing(const Ply& ply) const {
    const Seat doer =
        ply.move.type == Move::Type::Leave ? referee_.snapshot(kReferee).seats[ply.move.seat].holder : ply.actor;
    return record_.players[doer].person && ply.move.type != Move::Type::Abandon;
}

bool LiveMatch::hasPersonMoved() const {
    const std::span<const Ply> history = referee_.history();
    const auto own = history.subspan(std::min<std::size_t>(record_.takenOverAt, history.size()));
    return std::ranges::any_of(own, [this](const Ply& ply) { return isPersonsDoing(ply); });
}

std::optional<std::size_t> LiveMatch::undoTarget() const {
    for (std::size_t plies = referee_.history().size(); std::cmp_greater(plies--, record_.takenOverAt);) {
        const Ply& ply = referee_.history()[plies];
        if (!isPersonsDoing(ply)) {
            continue;
        }
        if (ply.move != Move::pass()) {
            return plies;
        }
        Referee before = record_.match.refereeAtEnd();
        before.rewind(plies);
        if (!mustPass(before)) {
            return plies;
        }
    }
    return std::nullopt;
}

void LiveMatch::append(const Move& move) {
    const Seat player = referee_.play(move).actor;
    // Several entries in a row, as in an opening, are one turn.
    if (!referee_.isOver() && referee_.actor() != player) {
        record_.players[player].timeGained += record_.increment * qint64{1000};
    }
    record_.match.tree.add(record_.match.tree.lineEnd(), move);
}

void LiveMatch::undo() {
    const std::size_t plies = undoTarget().value();
    MoveTree& tree = record_.match.tree;
    const MoveTree::Node last = plies == 0 ? MoveTree::kRoot : tree.path(tree.lineEnd())[plies - 1];
    for (const MoveTree::Node next : tree.children(last)) {
        tree.remove(next);
    }
    referee_.rewind(plies);
    record_.assisted = true;
    for (MarkChange& change : record_.markChanges) {
        change.ply = std::min(change.ply, static_cast<int>(plies));
    }
    for (Participant& player : record_.players) {
        if (record_.timeLimit > 0) {
            player.timeUsed = std::clamp<qint64>(
                record_.timeLimit * qint64{1000} + player.timeGained - kMillisecondsAfterUndo, 0, player.timeUsed);
        }
    }
}

} // namespace zhanqi
