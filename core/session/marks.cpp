#include "core/session/marks.h"
#include <algorithm>

namespace zhanqi {

std::set<PieceId> disprovedMarks(const Game& game, const Observation& known, const Marks& marks) {
    std::set<PieceId> disproved;
    for (const Deduction& deduction : game.deduce(known)) {
        const auto mark = marks.find(known.snapshot.pieces[deduction.piece].origin);
        const auto fits = [&](const auto& odds) {
            return game.info().isMarkRight(mark->second, odds.first).value_or(true);
        };
        if (mark != marks.end() && std::ranges::none_of(deduction.odds, fits)) {
            disproved.insert(deduction.piece);
        }
    }
    return disproved;
}

} // namespace zhanqi
