#include "views/sanguo/sanguo_look.h"

#include "core/sanguo/sanguo_game.h"
#include "views/formation/army_workbench.h"
#include "views/sanguo/march_panel.h"
#include "views/sanguo/sanguo_animation.h"
#include "views/sanguo/sanguo_art.h"
#include "views/sanguo/sanguo_overlays.h"
#include "views/sanguo/score_graph.h"
#include "views/sanguo/text/deed_text.h"

namespace zhanqi::sanguo {
namespace {

LookInfo describeLook() {
    return {.game = game(),
            .narrator = narrator(),
            .status = status(),
            .puzzleText = &puzzleText(),
            .title = Tr::later("Sanguo"),
            .tagline = Tr::later("Three kingdoms fight for land."),
            .seatNames = {Tr::later("Wei"), Tr::later("Shu"), Tr::later("Wu")},
            .emblems = {"emblems/mountain", "emblems/flame", "emblems/wave"},
            .boardStyles = {{kMaterialIds[0], Tr::later("Old map")},
                            {kMaterialIds[1], Tr::later("Wood")},
                            {kMaterialIds[2], Tr::later("Jade")}},
            .switches = {{Tr::later("Shade the territory"), kTerritory},
                         {Tr::later("Mark dangers, and pieces that I can take"), kDangers}},
            .playPanels = {makeMarchPanel, makeScoreGraph}};
}

class SanguoLook final : public GameLook {
public:
    SanguoLook() : GameLook(describeLook()) {}

    QString playerName(Seat seat, const Options& /*options*/) const override {
        return seatName(seat) + " · " + leaderName(seat);
    }

    QString pieceName(Kind kind) const override { return rankName(kind); }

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
                            : Tr::tr("Claim the most land, and guard your State."),
                mode.hidden ? Tr::tr("Pieces are hidden, and a referee judges.")
                            : Tr::tr("Pieces are shown; hop, carry and shoot.")};
    }

    QString optionLabel(const std::string& option) const override {
        return option == kLength ? Tr::tr("Length", "of a game") : GameLook::optionLabel(option);
    }

    QString valueName(const std::string& option, const Options& chosen) const override {
        if (option == kSeats) {
            return chosen.number(kSeats) == kSeatCount ? Tr::tr("Three: Wei, Shu and Wu") : Tr::tr("Two: Wei and Shu");
        }
        const Options options = game().withPresets(chosen);
        const int rounds = options.number(kRounds);
        if (modeOf(options).scoring == Scoring::Escort) {
            return Tr::tr("Quick: escort your State, in %1 rounds at most").arg(rounds);
        }
        if (rounds == 0) {
            return Tr::tr("No limit: until nothing more happens");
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
    Workbench* makeWorkbench() const override { return new ArmyWorkbench(*this, setUp()); }
};

} // namespace

const GameLook& look() {
    static const SanguoLook sanguo;
    return sanguo;
}

} // namespace zhanqi::sanguo
