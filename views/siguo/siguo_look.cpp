#include "views/siguo/siguo_look.h"

#include "core/siguo/siguo_game.h"
#include "views/formation/army_workbench.h"
#include "views/siguo/siguo_art.h"
#include "views/text/tr.h"

namespace zhanqi::siguo {
namespace {

class SiguoLook final : public GameLook {
public:
    const Game& game() const override { return siguo::game(); }
    QString title() const override { return Tr::tr("Siguo"); }
    QString tagline() const override { return Tr::tr("Four armies, hidden ranks, and a partner."); }

    QString seatName(Seat seat) const override {
        return std::array{Tr::later("South"), Tr::later("East"), Tr::later("North"), Tr::later("West")}[seat]();
    }

    QString pieceName(Kind kind) const override {
        return std::array{Tr::later("Engineer"),      Tr::later("Lieutenant"), Tr::later("Captain"),
                          Tr::later("Major"),         Tr::later("Colonel"),    Tr::later("Brigadier"),
                          Tr::later("Major General"), Tr::later("General"),    Tr::later("Marshal"),
                          Tr::later("Mine"),          Tr::later("Bomb"),       Tr::later("Flag")}[rankOf(kind)]();
    }

    QString rulesName(const std::string& rules) const override {
        return rulesNamed(rules) == Rules::Classic ? Tr::tr("Classic (1997)") : Tr::tr("Online (QQ)");
    }

    QStringList rulesDifferences(const std::string& rules) const override {
        if (rulesNamed(rules) == Rules::Classic) {
            return {Tr::tr("Mines: an officer and the Mine both fall."),
                    Tr::tr("Engineers: an attack shows the defender's rank."),
                    Tr::tr("Railways: one turn, a right angle or an arc.")};
        }
        return {Tr::tr("Mines: the officer falls, and the Mine stays."), Tr::tr("Engineers: an attack shows nothing."),
                Tr::tr("Railways: no right angles; an arc is straight.")};
    }

    QString visibilityName(const std::string& visibility) const override {
        if (visibility == "hidden") {
            return Tr::tr("Hidden: own ranks only");
        }
        return visibility == "open" ? Tr::tr("Open: all ranks") : Tr::tr("Partners: own and partner's ranks");
    }

    QString seatingName(std::size_t seats) const override {
        return seats == kSeatCount ? Tr::tr("Four: two against two") : Tr::tr("Two: one against one");
    }

    QString passName(const std::string& rules) const override {
        return rulesNamed(rules) == Rules::Classic ? QString() : Tr::tr("Skip");
    }

    QString passSentence(Seat seat) const override { return Tr::tr("%1 skipped a turn.").arg(seatName(seat)); }

    QString instruction(const Snapshot& snapshot, bool /*choosing*/) const override {
        const bool untouched =
            std::ranges::all_of(snapshot.pieces, [](const SeenPiece& piece) { return piece.point == piece.origin; });
        return untouched ? Tr::tr("%1 moves first, by lot. Click a piece and then its destination. Right-click a "
                                  "hidden piece to note a guess.")
                               .arg(seatName(snapshot.turn))
                         : QString();
    }

    QString emblem(Seat seat) const override { return emblemOf(seat); }
    std::unique_ptr<BoardArt> art(const Framing& framing) const override { return std::make_unique<SiguoArt>(framing); }
    Workbench* makeWorkbench() const override {
        auto* workbench = new ArmyWorkbench;
        workbench->board().setUp(*this, {.colours = seatColours(game()), .extent = Framing::Extent::OwnAreaAndTray},
                                 {South});
        return workbench;
    }
};

} // namespace

const GameLook& look() {
    static const SiguoLook siguo;
    return siguo;
}

} // namespace zhanqi::siguo
