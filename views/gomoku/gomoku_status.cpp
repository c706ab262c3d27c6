#include "views/gomoku/gomoku_status.h"

#include "core/gomoku/gomoku_detail.h"
#include "views/gomoku/gomoku_look.h"
#include "views/text/tr.h"

namespace zhanqi::gomoku {
namespace {

class GomokuStatus final : public StatusText {
    QString instruction(const Snapshot& seen, Task task) const override {
        if (!detailOf(seen).swapPending) {
            return seen.pieces.empty() ? Tr::tr("Click a crossing to place a stone.") : QString();
        }
        if (task != Task::Move) {
            return task == Task::Choose ? Tr::tr("Swap2: choose your colour. White moves next.") : QString();
        }
        return seen.pieces.size() < 3
                   ? Tr::tr("Swap2: place black, white and black. Keep it even, since your opponent then chooses a "
                            "colour.")
                   : Tr::tr("Swap2: add a white and a black stone. Your opponent then chooses a colour.");
    }

    QString mover(const Snapshot& seen) const override {
        return detailOf(seen).swapPending ? openerName(seen.actor) : QString();
    }
};

} // namespace

const StatusText& status() {
    static const GomokuStatus words;
    return words;
}

} // namespace zhanqi::gomoku
