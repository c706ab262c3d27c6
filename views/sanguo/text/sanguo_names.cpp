#include "views/sanguo/text/sanguo_names.h"

#include "core/sanguo/army.h"
#include "views/text/tr.h"

namespace zhanqi::sanguo {

QString kingdomName(Seat seat) {
    return std::array{Tr::later("Wei"), Tr::later("Shu"), Tr::later("Wu")}[seat]();
}

QString leaderName(Seat seat) {
    return std::array{Tr::later("Cao Cao"), Tr::later("Liu Bei"), Tr::later("Sun Quan")}[seat]();
}

QString rankName(Kind kind) {
    return std::array{Tr::later("Soldier"),           Tr::later("Captain", "Sanguo"), Tr::later("Major", "Sanguo"),
                      Tr::later("Colonel", "Sanguo"), Tr::later("General", "Sanguo"), Tr::later("Grand Commander"),
                      Tr::later("Chancellor"),        Tr::later("Emperor"),           Tr::later("Horse"),
                      Tr::later("Chariot"),           Tr::later("Crossbow"),          Tr::later("State"),
                      Tr::later("hidden piece")}[rankOf(kind)]();
}

QString pieceTitle(const Snapshot& seen, PieceId piece) {
    const SeenPiece& shown = seen.pieces[piece];
    // Everyone saw where the State started.
    const Kind kind = shown.origin != kNoPoint && piece == stateOf(shown.seat) ? kindOf(TheState) : shown.kind;
    return rankOf(kind) == Emperor ? Tr::tr("%1's Emperor %2").arg(kingdomName(shown.seat), leaderName(shown.seat))
                                   : Tr::tr("%1's %2").arg(kingdomName(shown.seat), rankName(kind));
}

} // namespace zhanqi::sanguo
