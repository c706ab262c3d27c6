#include "views/siguo/text/siguo_names.h"

#include "views/text/language.h"
#include "views/text/tr.h"

namespace zhanqi::siguo {

QString compassName(Seat seat) {
    return std::array{Tr::later("South"), Tr::later("East"), Tr::later("North"), Tr::later("West")}[seat]();
}

QString rankNumber(Rank rank) {
    constexpr int kMarshalsNumber = 40;
    return rank <= Marshal && currentBoardOptions().isOn(kRankNumbers)
               ? QString::number(kMarshalsNumber - Marshal + rank)
               : QString();
}

QString rankName(Rank rank) {
    return rank == Engineer || rankNumber(rank).isEmpty() ? rankTitle(rank) : rankNumber(rank);
}

QString rankTitle(Rank rank) {
    return std::array{
        Tr::later("Engineer"), Tr::later("Lieutenant"), Tr::later("Captain"),       Tr::later("Major"),
        Tr::later("Colonel"),  Tr::later("Brigadier"),  Tr::later("Major General"), Tr::later("General"),
        Tr::later("Marshal"),  Tr::later("Mine"),       Tr::later("Bomb"),          Tr::later("Flag")}[rank]();
}

QString nameFor(const Snapshot& seen, Seat seat) {
    if (seen.viewpoint == kReferee) {
        return compassName(seat);
    }
    const bool hasPartners = std::ranges::all_of(seen.seats, &SeatState::present);
    const std::array byTurn{Tr::later("You"), Tr::later("Right", "the seat that moves after yours"),
                            hasPartners ? Tr::later("Partner", "the seat") : Tr::later("Opponent"),
                            Tr::later("Left", "the seat that moves before yours")};
    return byTurn[(seat - *seen.viewpoint + kSeatCount) % kSeatCount]();
}

QString whose(const Snapshot& seen, Seat seat, const QString& thing) {
    if (!seen.seats[seat].present) {
        return Tr::tr("an empty seat's %1", "area, camp or headquarters").arg(thing);
    }
    return seen.viewpoint == seat ? Tr::tr("your %1").arg(thing) : Tr::tr("%1's %2").arg(nameFor(seen, seat), thing);
}

QString capitalised(QString text) {
    return text.replace(0, 1, text.left(1).toUpper());
}

} // namespace zhanqi::siguo
