#include "views/sanguo/count_text.h"

#include "views/sanguo/sanguo_look.h"
#include "views/text/tr.h"

namespace zhanqi::sanguo {
namespace {

struct Column {
    int Standing::*figure;
    /// Beside the seats, if it can rank first, and in the final table.
    QString heading;
    QString title;
    /// That %1 is ahead of %2 on it.
    QString lead;
};

/// In the order in which they rank.
std::vector<Column> columnsOf(const Count& count) {
    const Column land{&Standing::territory, Tr::tr("Land", "territory"), Tr::tr("Land", "territory"),
                      Tr::tr("%1 holds more land than %2.")};
    const Column sum{&Standing::counted, Tr::tr("Sum", "of the counts"), Tr::tr("Land counted"),
                     Tr::tr("%1 held more land than %2 over the counted rounds.")};
    const Column net{&Standing::netCaptures, {}, Tr::tr("Net captures"), Tr::tr("%1 is ahead of %2 on net captures.")};
    const Column left{&Standing::pieces, Tr::tr("Left", "pieces left"), Tr::tr("Pieces left"),
                      Tr::tr("%1 has more pieces left than %2.")};
    const Column home{&Standing::home, Tr::tr("Home", "pieces home"), Tr::tr("Home", "pieces home"),
                      Tr::tr("%1 has more pieces home than %2.")};
    const Column finished{&Standing::finishedAs, {}, Tr::tr("Finished"), Tr::tr("%1 finished before %2.")};
    const Column points{&Standing::score, Tr::tr("Points", "of an escort"), Tr::tr("Points", "of an escort"),
                        Tr::tr("%1 has brought more points home than %2.")};
    if (count.byTerritory) {
        const bool isSummed =
            std::ranges::any_of(count.standings, [](const Standing& each) { return each.counted > 0; });
        return {isSummed ? sum : land, net};
    }
    if (count.scoring == Scoring::Escort) {
        return {points, net, finished, left};
    }
    return count.rounds > 0 ? std::vector{home, net, finished, left} : std::vector{left, net, finished, home};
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

Standings standingsText(const Snapshot& seen) {
    const Count& count = *detailOf(seen).count;
    Standings standings{.headings = {columnsOf(count).front().heading}, .leaderSign = "insignia/sanguo-E"};
    for (const Standing& standing : count.standings) {
        standings.figures.push_back({QString::number(standing.score)});
        standings.scores.push_back(count.byTerritory ? standing.territory : standing.score);
    }
    const std::vector<Seat> seats = seatsByPlace(seen);
    const Standing& first = count.standings[seats[0]];
    const Standing& second = count.standings[seats[1]];
    if (first.place != second.place && second.place > 0) {
        standings.leader = seats[0];
        const int lead = first.score - second.score;
        standings.caption = lead > 0 ? Tr::tr("%1 leads by %2").arg(look().seatName(seats[0])).arg(lead)
                                     : Tr::tr("%1 leads on the tie-break").arg(look().seatName(seats[0]));
    } else if (second.place > 0) {
        const bool areTwo = seats.size() > 2 && count.standings[seats[2]].place != first.place;
        standings.caption = areTwo ? Tr::tr("%1 and %2 lead").arg(look().seatName(seats[0]), look().seatName(seats[1]))
                                   : Tr::tr("Nobody leads");
    }
    return standings;
}

ResultTable rankingTable(const Snapshot& end) {
    const Count& count = *detailOf(end).count;
    const std::vector<Column> columns = columnsOf(count);
    ResultTable table{{{Tr::tr("Place", "in a ranking"), QString()}}, seatsByPlace(end), isRanked(end.outcome->ending)};
    std::ranges::transform(columns, std::back_inserter(table.rows.first()), &Column::title);
    for (const Seat seat : table.seats) {
        const Standing& standing = count.standings[seat];
        table.rows +=
            QStringList{standing.place > 0 ? QString::number(standing.place) : Tr::tr("out"), look().seatName(seat)};
        for (const Column& column : columns) {
            table.rows.last() += figureOf(standing, column);
        }
    }
    return table;
}

QString rankingReason(const Snapshot& end) {
    const std::vector<Seat> seats = seatsByPlace(end);
    const Count& count = *detailOf(end).count;
    const std::vector<Column> columns = columnsOf(count);
    const auto deciding = std::ranges::find_if(columns, [&](const Column& column) {
        return count.standings[seats[0]].*column.figure != count.standings[seats[1]].*column.figure;
    });
    return (deciding == columns.end() ? Tr::tr("%1 and %2 are level on every count.") : deciding->lead)
        .arg(look().seatName(seats[0]), look().seatName(seats[1]));
}

} // namespace zhanqi::sanguo
