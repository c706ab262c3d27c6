#include "views/sanguo/sanguo_look.h"

#include "core/sanguo/sanguo_game.h"
#include "views/formation/army_workbench.h"
#include "views/sanguo/sanguo_art.h"

namespace zhanqi::sanguo {
namespace {

class SanguoLook final : public GameLook {
public:
    const Game& game() const override { return sanguo::game(); }
    QString title() const override { return Tr::tr("Sanguo"); }
    QString tagline() const override { return Tr::tr("Three kingdoms fight for the Central Plain."); }
    QString seatName(Seat seat) const override {
        return std::array{Tr::later("Wei"), Tr::later("Shu"), Tr::later("Wu")}[seat]();
    }

    QString pieceName(Kind kind) const override {
        return std::array{
            Tr::later("Soldier"),           Tr::later("Captain", "Sanguo"), Tr::later("Major", "Sanguo"),
            Tr::later("Colonel", "Sanguo"), Tr::later("General", "Sanguo"), Tr::later("Grand Commander"),
            Tr::later("Chancellor"),        Tr::later("Emperor"),           Tr::later("Horse"),
            Tr::later("Chariot"),           Tr::later("Crossbow"),          Tr::later("State")}[rankOf(kind)]();
    }

    QString fullName(Seat seat, Kind kind) const override {
        switch (rankOf(kind)) {
        case Emperor: return Tr::tr("Emperor of %1").arg(seatName(seat));
        case Chancellor: return Tr::tr("Chancellor of %1").arg(seatName(seat));
        case TheState:
            return std::array{Tr::later("State of Wei"), Tr::later("State of Shu"), Tr::later("State of Wu")}[seat]();
        default: return pieceName(kind);
        }
    }

    QString passSentence(Seat seat) const override { return Tr::tr("%1 had no move, and passed.").arg(seatName(seat)); }

    QString terrainName(Point point) const override {
        const Site site = kSites[point];
        switch (site.terrain) {
        case Terrain::Heart: return Tr::tr("Central Plain");
        case Terrain::Rim: return Tr::tr("Rim of the Plain");
        case Terrain::Pass: return Tr::tr("%1's pass").arg(seatName(site.owner));
        case Terrain::Camp: return Tr::tr("%1's camp").arg(seatName(site.owner));
        default: return {};
        }
    }

    QString rulesName(const std::string& rules) const override {
        const Mode mode = modeNamed(rules);
        if (mode.mobile) {
            return mode.hidden ? Tr::tr("Mobile, hidden") : Tr::tr("Mobile, open");
        }
        return mode.hidden ? Tr::tr("Positional, hidden") : Tr::tr("Positional, open");
    }

    QStringList rulesDifferences(const std::string& rules) const override {
        const Mode mode = modeNamed(rules);
        return {mode.mobile ? Tr::tr("Bring the most pieces home to your pass.")
                            : Tr::tr("Guard your State and hold the most territory."),
                mode.hidden ? Tr::tr("Pieces are hidden, and a referee judges.")
                            : Tr::tr("Pieces are shown; hop, carry and shoot.")};
    }

    QString seatingName(std::size_t seats) const override {
        return seats == kSeatCount ? Tr::tr("Three: Wei, Shu and Wu") : Tr::tr("Two: Wei and Shu");
    }

    QString instruction(const Snapshot& snapshot, bool /*choosing*/) const override {
        const auto hasMoved = [&](const SeenPiece& piece) {
            return piece.seat == snapshot.turn && piece.point != piece.origin;
        };
        return std::ranges::any_of(snapshot.pieces, hasMoved)
                   ? QString()
                   : Tr::tr("Click a piece and then its destination, or a far point to march to. The wheel zooms.");
    }

    QStringList fixedColours() const override { return {"blue", "red", "green"}; }
    QString emblem(Seat seat) const override {
        return QString("emblems/") + std::array{"mountain", "flame", "wave"}[seat];
    }
    std::unique_ptr<BoardArt> art(const Framing& framing) const override {
        return std::make_unique<SanguoArt>(framing);
    }

    Workbench* makeWorkbench() const override {
        auto* workbench = new ArmyWorkbench;
        workbench->board().setUp(*this, {.colours = seatColours(game()), .extent = Framing::Extent::OwnAreaAndTray},
                                 {Wei});
        return workbench;
    }
};

} // namespace

const GameLook& look() {
    static const SanguoLook sanguo;
    return sanguo;
}

} // namespace zhanqi::sanguo
