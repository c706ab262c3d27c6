#include "views/sanguo/count_text.h"

#include "views/sanguo/sanguo_look.h"
#include "views/text/tr.h"

namespace zhanqi::sanguo {
namespace {

/// Those that are out come last.
std::vector<Seat> seatsByPlace(const Snapshot& end) {
    std::vector<Seat> seats;
    for (Seat seat = 0; seat < std::ssize(end.seats); ++seat) {
        if (end.seats[seat].present) {
            seats.push_back(seat);
        }
    }
    std::ranges::stable_sort(seats, {}, [&](Seat seat) {
        return std::pair(end.seats[seat].defeated, detailOf(end).count->standings[seat].place);
    });
    return seats;
}

} // namespace

QStringList countHeadings(const Count& count) {
    if (count.byTerritory) {
        return {Tr::tr("Land", "territory"), Tr::tr("Net", "net captures")};
    }
    return {Tr::tr("Left", "pieces left"), Tr::tr("Net", "net captures"), Tr::tr("Home", "pieces home")};
}

QStringList countFigures(const Count& count, Seat seat) {
    const Standing& standing = count.standings[seat];
    const QString net = (standing.netCaptures > 0 ? "+" : "") + QString::number(standing.netCaptures);
    if (count.byTerritory) {
        return {QString::number(standing.territory), net};
    }
    return {QString::number(standing.pieces), net, QString::number(standing.home)};
}

QList<QStringList> rankingTable(const Snapshot& end) {
    const Count& count = *detailOf(end).count;
    QList<QStringList> rows{{Tr::tr("Place", "in a ranking"), QString()}};
    rows.first() += count.byTerritory ? QStringList{Tr::tr("Territory"), Tr::tr("Net captures")}
                                      : QStringList{Tr::tr("Pieces left"), Tr::tr("Net captures"), Tr::tr("Finished"),
                                                    Tr::tr("Home", "pieces home")};
    for (const Seat seat : seatsByPlace(end)) {
        const Standing& standing = count.standings[seat];
        QStringList figures = countFigures(count, seat);
        if (!count.byTerritory) {
            figures.insert(2, standing.finishedAs > 0 ? Tr::tr("No. %1").arg(standing.finishedAs) : "–");
        }
        rows +=
            QStringList{standing.place > 0 ? QString::number(standing.place) : Tr::tr("out"), look().seatName(seat)} +
            figures;
    }
    return rows;
}

QString rankingReason(const Snapshot& end) {
    const std::vector<Seat> seats = seatsByPlace(end);
    const Standing& first = detailOf(end).count->standings[seats[0]];
    const Standing& second = detailOf(end).count->standings[seats[1]];
    QString wording = Tr::tr("%1 and %2 are level on every count.");
    if (first.territory != second.territory) {
        wording = Tr::tr("%1 holds more territory than %2.");
    } else if (!detailOf(end).count->byTerritory && first.pieces != second.pieces) {
        wording = Tr::tr("%1 has more pieces left than %2.");
    } else if (first.netCaptures != second.netCaptures) {
        wording = Tr::tr("%1 is ahead of %2 on net captures.");
    } else if (first.finishedAs != second.finishedAs) {
        wording = Tr::tr("%1 finished before %2.");
    } else if (first.home != second.home) {
        wording = Tr::tr("%1 has more pieces home than %2.");
    }
    return wording.arg(look().seatName(seats[0]), look().seatName(seats[1]));
}

} // namespace zhanqi::sanguo
