#include "views/sanguo/sanguo_look.h"

#include "views/sanguo/count_text.h"
#include "views/text/tr.h"

namespace zhanqi::sanguo {
namespace {

constexpr int kCountIsNear = 15;

class SanguoStatus final : public StatusText {
    QString instruction(const Snapshot& seen, Task task) const override {
        const auto hasMoved = [&](const SeenPiece& piece) {
            return piece.seat == seen.turn && piece.point != piece.origin;
        };
        return task == Task::Watch || std::ranges::any_of(seen.pieces, hasMoved)
                   ? QString()
                   : Tr::tr(
                         "Click a piece, then where it should go. Click a far point to march there. Scroll to zoom.");
    }

    QString alarm(const Snapshot& seen, Seat seat) const override {
        const Detail& detail = detailOf(seen);
        const auto check = std::ranges::find(detail.checks, seat, &Check::target);
        if (check != detail.checks.end()) {
            return Tr::tr("Check by %1!").arg(look().seatName(check->by));
        }
        return detail.isInDanger(seat) ? Tr::tr("Cornered!") : QString();
    }

    QString countdown(const Snapshot& seen) const override {
        const Count& count = *detailOf(seen).count;
        if (count.isCounting()) {
            return Tr::tr("Counting: after every turn, each kingdom's land is added to its sum.");
        }
        if (count.rounds > 0 && count.byTerritory && count.round == count.rounds - kCountedRounds) {
            return Tr::tr("Counting starts next round.");
        }
        return count.rounds > 0 && count.round == count.rounds ? Tr::tr("This is the last round.") : QString();
    }

    QString afterLastTurn(const Snapshot& seen, Seat seat) const override {
        return seen.seats[seat].defeated ? StatusText::afterLastTurn(seen, seat) : Tr::tr("Your army is home");
    }

    Standings standings(const Snapshot& seen) const override {
        const Count& count = *detailOf(seen).count;
        Standings standings{.headings = countHeadings(count), .isUrgent = count.turnsLeft <= kCountIsNear};
        for (Seat seat = 0; seat < std::ssize(seen.seats); ++seat) {
            standings.figures.push_back(countFigures(count, seat));
        }
        if (count.rounds == 0) {
            standings.caption = seen.outcome ? QString() : Tr::tr("Count in %n turn(s)", nullptr, count.turnsLeft);
        } else if (count.byTerritory) {
            const int first = count.rounds - kCountedRounds + 1;
            standings.track = {count.round, count.rounds, kCountedRounds,
                               Tr::tr("Rounds %1–%2 count").arg(first).arg(count.rounds)};
        } else {
            standings.track = {count.round, count.rounds, 0, Tr::tr("Most pieces home wins")};
        }
        return standings;
    }

    ResultTable resultTable(const Snapshot& end) const override {
        return end.outcome->winners.empty() ? ResultTable()
                                            : ResultTable{rankingTable(end), isRanked(end.outcome->ending)};
    }
};

} // namespace

const StatusText& status() {
    static const SanguoStatus words;
    return words;
}

} // namespace zhanqi::sanguo
