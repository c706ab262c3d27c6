#include "views/sanguo/sanguo_look.h"

#include "core/sanguo/sanguo_game.h"
#include "views/formation/army_look.h"
#include "views/sanguo/deed_text.h"
#include "views/sanguo/sanguo_animation.h"
#include "views/sanguo/sanguo_art.h"
#include "views/sanguo/sanguo_narrator.h"
#include "views/sanguo/sanguo_overlays.h"
#include "views/sanguo/sanguo_puzzle_text.h"
#include "views/sanguo/sanguo_status.h"
#include "views/sanguo/sanguo_style.h"
#include "views/text/tr.h"

namespace zhanqi::sanguo {
namespace {

class SanguoLook final : public ArmyLook {
public:
    const Game& game() const override { return sanguo::game(); }
    QString title() const override { return Tr::tr("Sanguo"); }
    QString tagline() const override { return Tr::tr("Three kingdoms fight for the Central Plain."); }
    QString seatName(Seat seat) const override {
        return std::array{Tr::later("Wei"), Tr::later("Shu"), Tr::later("Wu")}[seat]();
    }

    QString plateTitle(const Snapshot& /*seen*/, Seat seat) const override { return playerName(seat, {}); }
    QString playerName(Seat seat, const Options& /*options*/) const override {
        return seatName(seat) + " · " + leaderName(seat);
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
        case Emperor: return Tr::tr("%1's Emperor %2").arg(seatName(seat), leaderName(seat));
        case Chancellor: return Tr::tr("Chancellor of %1").arg(seatName(seat));
        case TheState:
            return std::array{Tr::later("State of Wei"), Tr::later("State of Shu"), Tr::later("State of Wu")}[seat]();
        default: return pieceName(kind);
        }
    }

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

    QString optionLabel(const std::string& option) const override {
        return option == kLength ? Tr::tr("Length", "of a game") : GameLook::optionLabel(option);
    }

    QString valueNameAmong(const std::string& option, const Options& chosen) const override {
        if (option == kSeats) {
            return chosen.number(kSeats) == kSeatCount ? Tr::tr("Three: Wei, Shu and Wu") : Tr::tr("Two: Wei and Shu");
        }
        const int rounds = game().withPresets(chosen).number(kRounds);
        if (rounds == 0) {
            return Tr::tr("No limit: until a quiet spell");
        }
        return (chosen[kLength] == "quick" ? Tr::tr("Quick: %1 rounds") : Tr::tr("Standard: %1 rounds")).arg(rounds);
    }

    QStringList playerTitles() const override {
        QStringList titles;
        for (const Rank rank : std::span(kRanks).first(Commander + 1)) {
            titles += pieceName(kindOf(rank));
        }
        return titles;
    }

    std::vector<BoardStyle> boardStyles() const override {
        return {
            {kMaterialIds[0], Tr::tr("Old map")}, {kMaterialIds[1], Tr::tr("Wood")}, {kMaterialIds[2], Tr::tr("Jade")}};
    }

    std::vector<BoardSwitch> boardSwitches() const override {
        return {{Tr::tr("Shade the territory"), &BoardOptions::territory},
                {Tr::tr("Mark pieces in danger"), &BoardOptions::dangers}};
    }

    const Narrator& narrator() const override { return sanguo::narrator(); }
    const StatusText& status() const override { return sanguo::status(); }
    const PuzzleText* puzzleText() const override { return &sanguo::puzzleText(); }

    QStringList fixedColours() const override { return {"blue", "red", "green"}; }
    QString emblem(Seat seat) const override {
        return QString("emblems/") + std::array{"mountain", "flame", "wave"}[seat];
    }
    std::unique_ptr<BoardArt> art(const Framing& framing) const override {
        return std::make_unique<SanguoArt>(framing);
    }

    std::unique_ptr<GameOverlays> overlays(BoardScene& scene) const override {
        return std::make_unique<SanguoOverlays>(scene);
    }
    std::unique_ptr<PlyAnimation> animation(BoardScene& scene, const Ply& ply, const Snapshot& after,
                                            Timing timing) const override {
        return std::make_unique<SanguoAnimation>(scene, ply, after, timing);
    }

    bool isPlainMove(const Ply& ply) const override { return GameLook::isPlainMove(ply) && gaitOf(ply) == Gait::Plain; }

private:
    const ArmySetUp& armies() const override { return setUp(); }
};

} // namespace

const GameLook& look() {
    static const SanguoLook sanguo;
    return sanguo;
}

} // namespace zhanqi::sanguo
