#include "views/siguo/siguo_look.h"

#include "core/siguo/siguo_detail.h"
#include "core/siguo/siguo_game.h"
#include "core/siguo/style.h"
#include "views/formation/army_look.h"
#include "views/siguo/siguo_animation.h"
#include "views/siguo/siguo_art.h"
#include "views/siguo/siguo_names.h"
#include "views/siguo/siguo_narrator.h"
#include "views/siguo/siguo_overlays.h"
#include "views/siguo/siguo_puzzle_text.h"
#include "views/siguo/siguo_status.h"
#include "views/siguo/siguo_style.h"
#include "views/siguo/siguo_workbench.h"
#include "views/text/tr.h"

namespace zhanqi::siguo {
namespace {

class SiguoLook final : public ArmyLook {
public:
    const Game& game() const override { return siguo::game(); }
    QString title() const override { return Tr::tr("Siguo"); }
    QString fullTitle() const override { return Tr::tr("Siguo", "with its other name"); }
    QString tagline() const override { return Tr::tr("Four armies, hidden ranks, and a partner."); }

    QString seatName(Seat seat) const override { return compassName(seat); }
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

    QString optionLabel(const std::string& option) const override {
        if (option == kMoveClock) {
            return Tr::tr("Move clock (online rules)");
        }
        return option == kVisibility ? Tr::tr("Visibility") : GameLook::optionLabel(option);
    }

    QString valueName(const std::string& option, const std::string& value) const override {
        if (option == kVisibility) {
            return std::array{Tr::later("Hidden: own ranks only"), Tr::later("Partners: own and partner's ranks"),
                              Tr::later("Open: all ranks")}[static_cast<int>(visibilityOf({{option, value}}))]();
        }
        if (option == kSeats) {
            return std::stoi(value) == kSeatCount ? Tr::tr("Four: two against two") : Tr::tr("Two: one against one");
        }
        return GameLook::valueName(option, value);
    }

    QString styleName(const std::string& style) const override {
        return styleNamed(style) == Style::Bold ? Tr::tr("Bold") : Tr::tr("Steady");
    }

    QString styleDescription(const std::string& style) const override {
        return styleNamed(style) == Style::Bold ? Tr::tr("Bold: fights early") : Tr::tr("Steady: camps first");
    }

    QString passName(const std::string& rules) const override {
        return rulesNamed(rules) == Rules::Classic ? QString() : Tr::tr("Skip");
    }

    QStringList playerTitles() const override {
        QStringList titles;
        for (const Rank rank : std::span(kRanks).first(Marshal + 1)) {
            titles += rankName(rank);
        }
        return titles;
    }

    std::vector<BoardStyle> boardStyles() const override {
        return {{kMaterialIds[0], Tr::tr("Paper")},
                {kMaterialIds[1], Tr::tr("Red, black and wood")},
                {kMaterialIds[2], Tr::tr("Field map")}};
    }

    std::vector<BoardSwitch> boardSwitches() const override {
        return {{Tr::tr("Badge enemies with what they have beaten"), &BoardOptions::battleBadges}};
    }

    const Narrator& narrator() const override { return siguo::narrator(); }
    const StatusText& status() const override { return siguo::status(); }
    const PuzzleText* puzzleText() const override { return &siguo::puzzleText(); }

    QString emblem(Seat seat) const override { return emblemOf(seat); }
    std::unique_ptr<BoardArt> art(const Framing& framing) const override { return std::make_unique<SiguoArt>(framing); }
    std::string showcaseSetUp() const override { return "75357/B.4.B/19.81/6.1.6/3M224/MFM23"; }
    bool endsOnSetUp() const override { return true; }
    std::unique_ptr<GameOverlays> overlays(BoardScene& scene) const override {
        return std::make_unique<SiguoOverlays>(scene);
    }
    std::unique_ptr<PlyAnimation> animation(BoardScene& scene, const Ply& ply, const Snapshot& after,
                                            Timing timing) const override {
        return std::make_unique<SiguoAnimation>(scene, ply, after, timing);
    }
    Workbench* makeWorkbench() const override { return new SiguoWorkbench(*this); }

private:
    const ArmySetUp& armies() const override { return setUp(); }
};

} // namespace

const GameLook& look() {
    static const SiguoLook siguo;
    return siguo;
}

} // namespace zhanqi::siguo
