#include "views/sanguo/text/deed_text.h"

#include "core/sanguo/board.h"
#include "core/sanguo/sanguo_game.h"
#include "views/text/tr.h"

namespace zhanqi::sanguo {
namespace {

int distanceToPass(Seat seat, Point point) {
    return distance(point, placesOf(seat, false)[kStatePlace]);
}

/// For a move that ends in the open field.
QString headingText(Seat seat, Point from, Point to, bool mobile) {
    constexpr int kNearPlain = kRimRing + 2;
    if (mobile) {
        return distanceToPass(seat, to) < distanceToPass(seat, from) ? Tr::tr("towards home")
                                                                     : Tr::tr("across the field");
    }
    const Seat nearest =
        std::ranges::min({Wei, Shu, Wu}, {}, [to](Seat kingdom) { return distanceToPass(kingdom, to); });
    const bool nearsPass = distanceToPass(nearest, to) < distanceToPass(nearest, from);
    if (hexOf(to).ring() < hexOf(from).ring() && (!nearsPass || hexOf(to).ring() <= kNearPlain)) {
        return passOwner(from) == seat ? Tr::tr("out of its pass") : Tr::tr("towards the Plain");
    }
    if (!nearsPass) {
        return Tr::tr("across the field");
    }
    return nearest == seat ? Tr::tr("back towards its pass") : Tr::tr("towards %1's pass").arg(kingdomName(nearest));
}

QString whereText(Seat seat, const Move& move, bool mobile) {
    const Site from = kSites[move.from];
    const Site to = kSites[move.to];
    const bool stays = from.terrain == to.terrain && from.owner == to.owner;
    if (isInPlain(move.to)) {
        return isInPlain(move.from) ? Tr::tr("within the Plain") : Tr::tr("into the Plain");
    }
    if (to.terrain == Terrain::Pass && to.owner == seat) {
        return stays ? Tr::tr("within its pass") : mobile ? Tr::tr("home", "where to") : Tr::tr("back into its pass");
    }
    if (to.terrain == Terrain::Camp && to.owner == seat) {
        return stays ? Tr::tr("within its camp") : Tr::tr("back into its camp");
    }
    if (to.terrain == Terrain::Pass) {
        return (stays ? Tr::tr("within %1's pass") : Tr::tr("into %1's pass")).arg(kingdomName(to.owner));
    }
    if (to.terrain == Terrain::Camp) {
        return (stays ? Tr::tr("within %1's camp") : Tr::tr("into %1's camp")).arg(kingdomName(to.owner));
    }
    return isInPlain(move.from) ? Tr::tr("out of the Plain") : headingText(seat, move.from, move.to, mobile);
}

/// Of a move that is no attack.
QString travelText(const Snapshot& seen, const Move& move, Gait gait, PieceId piece, PieceId carrier) {
    const QString who = pieceTitle(seen, piece);
    const QString where = whereText(seatOf(piece), move, !detailOf(seen).count->byTerritory);
    if (gait == Gait::Carry) {
        return Tr::tr("%1 rides a %2 %3").arg(who, rankName(seen.pieces[carrier].kind), where);
    }
    const Rank rank = rankOf(seen.pieces[piece].kind);
    const bool isStep = rank != Unknown && distance(move.from, move.to) == 1;
    return (gait == Gait::Hop ? Tr::tr("%1 hops %2")
            : slides(rank)    ? Tr::tr("%1 slides %2")
            : isStep          ? Tr::tr("%1 steps %2")
                              : Tr::tr("%1 moves %2"))
        .arg(who, where);
}

QString battleWording(const Battle& battle, Gait gait) {
    if (battle.isStandOff()) {
        return Tr::tr("%1 attacks %2: a stand-off");
    }
    if (battle.attackerFell) {
        return battle.defenderFell ? Tr::tr("%1 attacks %2, and both fall") : Tr::tr("%1 attacks %2 and falls");
    }
    return gait == Gait::Shot ? Tr::tr("%1 shoots %2") : Tr::tr("%1 takes %2", "Sanguo");
}

} // namespace

QString deedText(const Ply& ply, const Snapshot& seen) {
    if (const auto* battle = ply.find<Battle>()) {
        return battleWording(*battle, gaitOf(ply))
            .arg(pieceTitle(seen, battle->attacker), pieceTitle(seen, battle->defender));
    }
    const std::vector<Moved> moved = ply.all<Moved>();
    return travelText(seen, ply.move, gaitOf(ply), moved.front().piece, moved.back().piece);
}

QString proposalText(const Move& move, const Snapshot& seen) {
    const PieceId piece = move.type == Move::Type::Play ? seen.pieceAt(move.from) : kNoPiece;
    const PieceId carrier = carrierOf(move) == kNoPoint ? piece : seen.pieceAt(carrierOf(move));
    if (piece == kNoPiece || carrier == kNoPiece || seatOf(piece) != seen.turn) {
        return {};
    }
    const Gait gait = gaitOf(seen, move);
    if (const PieceId target = seen.pieceAt(move.to); target != kNoPiece && gait != Gait::Carry) {
        return (gait == Gait::Shot ? Tr::tr("%1 shoots %2") : Tr::tr("%1 attacks %2", "Sanguo"))
            .arg(pieceTitle(seen, piece), pieceTitle(seen, target));
    }
    return travelText(seen, move, gait, piece, carrier);
}

} // namespace zhanqi::sanguo
