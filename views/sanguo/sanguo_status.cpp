#include "views/sanguo/sanguo_look.h"

#include "views/sanguo/count_text.h"
#include "views/text/tr.h"

namespace zhanqi::sanguo {
namespace {

constexpr int kCountIsNear = 15;

QString goalText(const Count& count) {
    if (count.addsUpTerritory()) {
        return Tr::tr("Rounds %1–%2 count").arg(count.rounds - kCountedRounds + 1).arg(count.rounds);
    }
    if (count.scoring == Scoring::Escort) {
        return Tr::tr("A State home scores %1").arg(kEscortedStateWorth);
    }
    return count.byTerritory ? Tr::tr("Most land wins") : Tr::tr("Most pieces home wins");
}

QString firstAdvice(const Count& count) {
    if (count.scoring == Scoring::Escort) {
        return Tr::tr("Each piece that reaches your pass scores 1, and your State %1. The round in which a State gets "
                      "home is the last. Click a piece, then a far point, to march there.")
            .arg(kEscortedStateWorth);
    }
    return count.scoring == Scoring::Claims
               ? Tr::tr("Each move claims the free land around it, and a capture claims your rivals' too. Click a "
                        "piece, then where it should go.")
               : Tr::tr("Click a piece, then where it should go. Click a far point to march there. Scroll to zoom.");
}

class SanguoStatus final : public StatusText {
    QString instruction(const Snapshot& seen, Task task) const override {
        const auto hasMoved = [&](const SeenPiece& piece) {
            return piece.seat == seen.turn && piece.point != piece.origin;
        };
        return task == Task::Watch || std::ranges::any_of(seen.pieces, hasMoved) ? QString()
                                                                                 : firstAdvice(*detailOf(seen).count);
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
        if (count.addsUpTerritory() && count.round == count.rounds - kCountedRounds) {
            return Tr::tr("Counting starts next round.");
        }
        return count.rounds > 0 && count.round == count.rounds ? Tr::tr("This is the last round.") : QString();
    }

    QString afterLastTurn(const Snapshot& seen, Seat seat) const override {
        return seen.seats[seat].defeated ? StatusText::afterLastTurn(seen, seat) : Tr::tr("Your army is home");
    }

    Standings standings(const Snapshot& seen) const override {
        const Count& count = *detailOf(seen).count;
        Standings standings = standingsText(seen);
        if (seen.outcome) {
            standings.caption.clear();
        } else if (count.rounds == 0) {
            standings.isUrgent = count.turnsLeft <= kCountIsNear;
            standings.caption = joinParts({standings.caption, Tr::tr("Count in %n turn(s)", nullptr, count.turnsLeft)});
        }
        standings.track = {count.round, count.rounds, count.addsUpTerritory() ? kCountedRounds : 0, goalText(count)};
        return standings;
    }

    ResultTable resultTable(const Snapshot& end) const override {
        return end.outcome->winners.empty() ? ResultTable() : rankingTable(end);
    }
};

} // namespace

const StatusText& status() {
    static const SanguoStatus words;
    return words;
}

} // namespace zhanqi::sanguo
