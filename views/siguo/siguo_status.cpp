#include "views/siguo/siguo_look.h"

#include "core/siguo/siguo_detail.h"
#include "views/game/narration.h"
#include "views/siguo/text/siguo_names.h"
#include "views/text/tr.h"

namespace zhanqi::siguo {
namespace {

constexpr int kDrawIsNear = 30;

class SiguoStatus final : public StatusText {
    QString instruction(const Snapshot& seen, Task task) const override {
        const bool untouched =
            std::ranges::all_of(seen.pieces, [](const SeenPiece& piece) { return piece.point == piece.origin; });
        if (!untouched || detailOf(seen).isComposed || task == Task::Watch) {
            return {};
        }
        const QString lot = seen.viewpoint == seen.turn
                                ? Tr::tr("You were drawn to go first.")
                                : Tr::tr("%1 was drawn to go first.").arg(nameFor(seen, seen.turn));
        return joinSentences(
            {lot, Tr::tr("Click a piece, then where it should go. Right-click a hidden piece to mark it.")});
    }

    QString countdown(const Snapshot& seen) const override {
        const int moves = detailOf(seen).movesToDraw;
        return moves <= kDrawIsNear ? Tr::tr("Draw in %n move(s) without a battle", nullptr, moves) : QString();
    }

    QString afterLastTurn(const Snapshot& /*seen*/, Seat /*seat*/) const override {
        return Tr::tr("You are out; your partner plays on");
    }

    QString passQuestion(const Snapshot& seen, Seat seat) const override {
        return detailOf(seen).skips[seat] + 1 == kSkipLimit ? Tr::tr("One more skip and you are out. Skip anyway?")
                                                            : QString();
    }

    QString seatNote(const Snapshot& seen, Seat seat) const override {
        const int skips = detailOf(seen).skips[seat];
        return skips == 0 ? QString() : Tr::tr("Skips %1/%2").arg(skips).arg(kSkipLimit);
    }
};

} // namespace

const StatusText& status() {
    static const SiguoStatus words;
    return words;
}

} // namespace zhanqi::siguo
