#include "views/gomoku/gomoku_look.h"

#include "core/gomoku/gomoku_detail.h"
#include "views/gomoku/opening_text.h"
#include "views/text/tr.h"

namespace zhanqi::gomoku {
namespace {

class GomokuStatus final : public StatusText {
    QString instruction(const Snapshot& seen, Task task) const override {
        if (!isInOpening(seen)) {
            return seen.pieces.empty() && task != Task::Watch ? Tr::tr("Click an intersection to place a stone.")
                                                              : QString();
        }
        if (task == Task::Move || task == Task::Choose) {
            return openingInstruction(detailOf(seen).opening);
        }
        if (seen.outcome || !isTournamentRule(detailOf(seen).opening.rule())) {
            return {};
        }
        return Tr::tr("Next, %1: %2").arg(mover(seen), openingInstruction(detailOf(seen).opening));
    }

    QString openingName(const Snapshot& seen) const override { return openingTitle(seen); }

    QString mover(const Snapshot& seen) const override {
        if (!isInOpening(seen)) {
            return {};
        }
        // A tournament rule has colours from the start, though they may yet be swapped.
        return isTournamentRule(detailOf(seen).opening.rule()) ? look().seatName(seen.seatHeldBy(seen.actor))
                                                               : openerName(seen.actor);
    }
};

} // namespace

const StatusText& status() {
    static const GomokuStatus words;
    return words;
}

} // namespace zhanqi::gomoku
