#include "views/siguo/deed_text.h"

#include "core/siguo/deduction/certainties.h"
#include "views/siguo/text/siguo_names.h"
#include "views/text/tr.h"

namespace zhanqi::siguo {
namespace {

class DeedWriter {
public:
    DeedWriter(const Ply& ply, const Snapshot& seen) : ply_(ply), seen_(seen), ranks_(ranksProvedBy(ply, seen)) {}

    QString text() const {
        const auto* battle = ply_.find<Battle>();
        if (battle == nullptr) {
            return quietMove(ply_.find<Moved>()->piece);
        }
        if (!battle->attackerFell) {
            return capture(battle->attacker, battle->defender);
        }
        return battle->defenderFell ? trade(battle->attacker, battle->defender)
                                    : repulse(battle->attacker, battle->defender);
    }

private:
    bool isKnown(PieceId piece) const { return ranks_[piece] != Unknown; }
    QString owner(PieceId piece) const { return nameFor(seen_, seatOf(piece)); }
    /// An unknown piece goes by its seat.
    QString name(PieceId piece) const {
        return isKnown(piece) ? whose(seen_, seatOf(piece), rankName(ranks_[piece])) : owner(piece);
    }

    QString capture(PieceId attacker, PieceId defender) const {
        switch (ranks_[defender]) {
        case Flag: return Tr::tr("%1 took the Flag").arg(name(attacker));
        case Mine:
            return Tr::tr("%1 cleared %2")
                .arg(name(attacker), whose(seen_, seatOf(defender), Tr::tr("Mine", "dug up")));
        case Unknown: return Tr::tr("%1 took %2's piece").arg(name(attacker), owner(defender));
        default: return Tr::tr("%1 took %2").arg(name(attacker), name(defender));
        }
    }

    QString repulse(PieceId attacker, PieceId defender) const {
        return isKnown(defender) ? Tr::tr("%1 fell attacking %2").arg(name(attacker), name(defender))
                                 : Tr::tr("%1 fell attacking %2's piece").arg(name(attacker), owner(defender));
    }

    QString trade(PieceId attacker, PieceId defender) const {
        if (ranks_[attacker] == Bomb) {
            return isKnown(defender) ? Tr::tr("%1 bombed %2").arg(owner(attacker), name(defender))
                                     : Tr::tr("%1 bombed %2's piece").arg(owner(attacker), owner(defender));
        }
        if (ranks_[defender] == Bomb || ranks_[defender] == Mine) {
            return Tr::tr("%1 ran into %2, and both fell").arg(name(attacker), name(defender));
        }
        if (isKnown(defender) && ranks_[attacker] == ranks_[defender]) {
            // English puts "you" first.
            const bool swaps = seen_.viewpoint == seatOf(defender);
            return (ranks_[defender] == Marshal ? Tr::tr("%1 and %2 traded %3s", "Marshals")
                                                : Tr::tr("%1 and %2 traded %3s"))
                .arg(owner(swaps ? defender : attacker), owner(swaps ? attacker : defender),
                     rankName(ranks_[defender]));
        }
        return isKnown(defender) ? Tr::tr("%1 traded with %2").arg(name(attacker), name(defender))
                                 : Tr::tr("%1 traded with %2's piece").arg(name(attacker), owner(defender));
    }

    QString quietMove(PieceId piece) const {
        const Seat home = seatOf(piece);
        const Seat area = areaOf(ply_.move.to);
        const Terrain terrain = board_.terrain(ply_.move.to);
        if (terrain == Terrain::Camp) {
            return area == home ? Tr::tr("%1 entered a camp").arg(name(piece))
                                : Tr::tr("%1 occupied %2").arg(name(piece), whose(seen_, area, Tr::tr("camp")));
        }
        if (terrain == Terrain::Headquarters) {
            return Tr::tr("%1 entered %2").arg(name(piece), whose(seen_, area, Tr::tr("headquarters")));
        }
        if (const PieceId faced = facedPiece(home); faced != kNoPiece) {
            return Tr::tr("%1 moved up against %2").arg(name(piece), name(faced));
        }
        if (area == kNoSeat) {
            return Tr::tr("%1 moved in the centre").arg(name(piece));
        }
        if (area == home) {
            return homeMove().arg(name(piece));
        }
        const QString wording =
            areaOf(ply_.move.from) == area ? Tr::tr("%1 moved within %2") : Tr::tr("%1 went into %2");
        return wording.arg(name(piece), whose(seen_, area, Tr::tr("area")));
    }

    QString homeMove() const {
        const Move& move = ply_.move;
        if (areaOf(move.from) != areaOf(move.to)) {
            return Tr::tr("%1 came back home");
        }
        if (board_.terrain(move.from) == Terrain::Camp) {
            return Tr::tr("%1 came out of a camp");
        }
        if (rowOf(move.from) == rowOf(move.to)) {
            return Tr::tr("%1 moved sideways");
        }
        return rowOf(move.to) < rowOf(move.from) ? Tr::tr("%1 moved forward") : Tr::tr("%1 pulled back");
    }

    /// The best of the viewer's pieces that an enemy's move has come next to, outside the camps.
    PieceId facedPiece(Seat mover) const {
        const Viewpoint viewer = seen_.viewpoint;
        if (viewer == kReferee || seen_.seats[*viewer].defeated ||
            seen_.seats[*viewer].side == seen_.seats[mover].side) {
            return kNoPiece;
        }
        // A Mine has the least to fear.
        const auto stake = [this](PieceId piece) { return ranks_[piece] == Mine ? -1 : int{ranks_[piece]}; };
        PieceId faced = kNoPiece;
        for (const Point point : board_.neighbours(ply_.move.to)) {
            const PieceId piece = seen_.pieceAt(point);
            if (piece != kNoPiece && seatOf(piece) == viewer && board_.terrain(point) != Terrain::Camp &&
                (faced == kNoPiece || stake(piece) > stake(faced))) {
                faced = piece;
            }
        }
        return faced;
    }

    const Board& board_ = Board::get();
    const Ply& ply_;
    const Snapshot& seen_;
    Ranks ranks_;
};

} // namespace

QString deedText(const Ply& ply, const Snapshot& seen) {
    return capitalised(DeedWriter(ply, seen).text());
}

bool reachesViewersFlag(const Ply& ply, const Snapshot& seen) {
    const auto* moved = ply.find<Moved>();
    if (moved == nullptr || seen.viewpoint == kReferee || seen.pieceAt(ply.move.to) != moved->piece ||
        seen.seats[ply.seat].side == seen.seats[*seen.viewpoint].side) {
        return false;
    }
    return std::ranges::any_of(Board::get().neighbours(ply.move.to), [&](Point point) {
        const PieceId piece = seen.pieceAt(point);
        return piece != kNoPiece && seatOf(piece) == seen.viewpoint && seen.pieces[piece].kind == kindOf(Flag);
    });
}

} // namespace zhanqi::siguo
