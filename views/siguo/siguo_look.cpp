#include "views/siguo/siguo_look.h"

#include "core/siguo/siguo_detail.h"
#include "core/siguo/siguo_game.h"
#include "core/siguo/style.h"
#include "views/siguo/battle_story.h"
#include "views/siguo/habits_text.h"
#include "views/siguo/partner_bar.h"
#include "views/siguo/siguo_animation.h"
#include "views/siguo/siguo_art.h"
#include "views/siguo/siguo_overlays.h"
#include "views/siguo/siguo_workbench.h"
#include "views/siguo/text/siguo_names.h"

namespace zhanqi::siguo {
namespace {

LookInfo describeLook() {
    LookInfo info{.game = game(),
                  .narrator = narrator(),
                  .status = status(),
                  .puzzleText = &puzzleText(),
                  .title = Tr::later("Siguo"),
                  .fullTitle = Tr::later("Siguo", "with its other name"),
                  .tagline = Tr::later("Four armies, hidden ranks, a partner."),
                  .sampleSetUp = "75357/B.4.B/19.81/6.1.6/3M224/MFM23",
                  .boardStyles = {{kMaterialIds[0], Tr::later("Paper")},
                                  {kMaterialIds[1], Tr::later("Red, black and wood")},
                                  {kMaterialIds[2], Tr::later("Field map")}},
                  .switches = {{Tr::later("Show ranks as 40, 39, 38…"), kRankNumbers}},
                  .styles = {{"steady", {Tr::later("Steady"), Tr::later("Steady: camps first")}},
                             {"bold", {Tr::later("Bold"), Tr::later("Bold: fights early")}}},
                  .fileTypes = {{"jql", {Tr::later("QQ formation")}}},
                  .playPanels = {makeBattleStory, makePartnerBar},
                  .habits = habitLines};
    for (Seat seat = 0; seat < kSeatCount; ++seat) {
        info.seatNames.emplace_back([seat] { return compassName(seat); });
        info.emblems += emblemOf(seat);
    }
    return info;
}

class SiguoLook final : public GameLook {
public:
    SiguoLook() : GameLook(describeLook()) {}

    QString seatLabel(const Snapshot& seen, Seat seat) const override { return nameFor(seen, seat); }
    QString pieceName(Kind kind) const override { return rankName(rankOf(kind)); }

    QString terrainName(Point point) const override {
        switch (Board::get().terrain(point)) {
        case Terrain::Camp: return Tr::tr("camp");
        case Terrain::Headquarters: return Tr::tr("headquarters");
        case Terrain::Post: break;
        }
        return {};
    }

    QString rulesName(const std::string& rules) const override {
        return rulesNamed(rules) == Rules::Classic ? Tr::tr("Classic rules") : Tr::tr("QQ rules");
    }

    QStringList rulesDifferences(const std::string& rules) const override {
        if (rulesNamed(rules) == Rules::Classic) {
            return {Tr::tr("An officer that hits a Mine destroys it, and falls too."),
                    Tr::tr("An Engineer's attack shows the defender's rank."),
                    Tr::tr("On the railway a piece may turn once.")};
        }
        return {Tr::tr("An officer that hits a Mine falls, and the Mine stays."),
                Tr::tr("An Engineer's attack shows nothing."),
                Tr::tr("Only Engineers turn right angles on the railway.")};
    }

    QString optionLabel(const std::string& option) const override {
        if (option == kMoveClock) {
            return Tr::tr("Move clock (QQ rules)");
        }
        return option == kVisibility ? Tr::tr("Ranks shown") : GameLook::optionLabel(option);
    }

    QString valueName(const std::string& option, const Options& chosen) const override {
        if (option == kVisibility) {
            return std::array{Tr::later("Only mine"), Tr::later("Mine and my partner's"),
                              Tr::later("Everyone's")}[static_cast<int>(visibilityOf(chosen))]();
        }
        if (option == kSeats) {
            return chosen.number(kSeats) == kSeatCount ? Tr::tr("Four: two against two")
                                                       : Tr::tr("Two: one against one");
        }
        return GameLook::valueName(option, chosen);
    }

    QString passName(const std::string& rules) const override {
        return rulesNamed(rules) == Rules::Classic ? QString() : Tr::tr("Skip");
    }

    QStringList playerTitles() const override {
        QStringList titles;
        for (const Rank rank : std::span(kRanks).first(Marshal + 1)) {
            titles += rankTitle(rank);
        }
        return titles;
    }

    std::unique_ptr<BoardArt> art(const Framing& framing) const override { return std::make_unique<SiguoArt>(framing); }
    std::unique_ptr<GameOverlays> overlays(BoardScene& scene) const override {
        return std::make_unique<SiguoOverlays>(scene);
    }
    std::unique_ptr<PlyAnimation> animation(BoardScene& scene, const Ply& ply, const Snapshot& after,
                                            Timing timing) const override {
        return std::make_unique<SiguoAnimation>(scene, ply, after, timing);
    }
    Workbench* makeWorkbench() const override { return new SiguoWorkbench(*this); }
};

} // namespace

const GameLook& look() {
    static const SiguoLook siguo;
    return siguo;
}

} // namespace zhanqi::siguo
