#include "views/sanguo/count_text.h"

#include "views/sanguo/sanguo_look.h"
#include "views/text/tr.h"

namespace zhanqi::sanguo {
namespace {

struct Column {
    int Standing::*figure;
    /// Beside the seats; empty if it is not shown there.
    QString heading;
    /// In the final table; empty if it does not rank.
    QString title;
    /// That %1 is ahead of %2 on it.
    QString lead;
};

/// In the order in which they rank.
std::vector<Column> columnsOf(const Count& count) {
    const Column land{&Standing::territory, Tr::tr("Land", "territory"), Tr::tr("Territory"),
                      Tr::tr("%1 holds more territory than %2.")};
    const Column sum{&Standing::counted, Tr::tr("Sum", "of the counts"), Tr::tr("Land counted"),
                     Tr::tr("%1 held more land than %2 over the counted rounds.")};
    const Column net{&Standing::netCaptures, Tr::tr("Net", "net captures"), Tr::tr("Net captures"),
                     Tr::tr("%1 is ahead of %2 on net captures.")};
    const Column left{&Standing::pieces, Tr::tr("Left", "pieces left"), Tr::tr("Pieces left"),
                      Tr::tr("%1 has more pieces left than %2.")};
    const Column home{&Standing::home, Tr::tr("Home", "pieces home"), Tr::tr("Home", "pieces home"),
                      Tr::tr("%1 has more pieces home than %2.")};
    const Column finished{&Standing::finishedAs, {}, Tr::tr("Finished"), Tr::tr("%1 finished before %2.")};
    if (!count.byTerritory) {
        return count.rounds > 0 ? std::vector{home, net, finished, left} : std::vector{left, net, finished, home};
    }
    const Column unrankedLand{land.figure, land.heading};
    return count.isCounting() ? std::vector{sum, unrankedLand, net} : std::vector{land, net};
}

QString figureOf(const Standing& standing, const Column& column) {
    const int figure = standing.*column.figure;
    if (column.figure == &Standing::finishedAs) {
        return figure > 0 ? Tr::tr("No. %1").arg(figure) : "–";
    }
    return (column.figure == &Standing::netCaptures && figure > 0 ? "+" : "") + QString::number(figure);
}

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
    QStringList headings;
    for (const Column& column : columnsOf(count)) {
        headings += column.heading;
    }
    headings.removeAll(QString());
    return headings;
}

QStringList countFigures(const Count& count, Seat seat) {
    QStringList figures;
    for (const Column& column : columnsOf(count)) {
        if (!column.heading.isEmpty()) {
            figures += figureOf(count.standings[seat], column);
        }
    }
    return figures;
}

QList<QStringList> rankingTable(const Snapshot& end) {
    const Count& count = *detailOf(end).count;
    std::vector<Column> columns = columnsOf(count);
    std::erase_if(columns, [](const Column& column) { return column.title.isEmpty(); });
    QList<QStringList> rows{{Tr::tr("Place", "in a ranking"), QString()}};
    std::ranges::transform(columns, std::back_inserter(rows.first()), &Column::title);
    for (const Seat seat : seatsByPlace(end)) {
        const Standing& standing = count.standings[seat];
        rows +=
            QStringList{standing.place > 0 ? QString::number(standing.place) : Tr::tr("out"), look().seatName(seat)};
        for (const Column& column : columns) {
            rows.last() += figureOf(standing, column);
        }
    }
    return rows;
}

QString rankingReason(const Snapshot& end) {
    const std::vector<Seat> seats = seatsByPlace(end);
    const Count& count = *detailOf(end).count;
    const std::vector<Column> columns = columnsOf(count);
    const auto deciding = std::ranges::find_if(columns, [&](const Column& column) {
        return !column.title.isEmpty() &&
               count.standings[seats[0]].*column.figure != count.standings[seats[1]].*column.figure;
    });
    return (deciding == columns.end() ? Tr::tr("%1 and %2 are level on every count.") : deciding->lead)
        .arg(look().seatName(seats[0]), look().seatName(seats[1]));
}

} // namespace zhanqi::sanguo
