#include "views/gomoku/gomoku_look.h"

#include "core/gomoku/gomoku_game.h"
#include "views/gomoku/gomoku_art.h"
#include "views/gomoku/gomoku_diagram.h"
#include "views/gomoku/gomoku_narrator.h"
#include "views/gomoku/gomoku_overlays.h"
#include "views/gomoku/gomoku_puzzle_text.h"
#include "views/gomoku/gomoku_status.h"
#include "views/gomoku/gomoku_style.h"
#include "views/gomoku/opening_text.h"
#include "views/gomoku/stone_workbench.h"
#include "views/text/tr.h"

namespace zhanqi::gomoku {
namespace {

class GomokuLook final : public GameLook {
public:
    const Game& game() const override { return gomoku::game(); }
    QString title() const override { return Tr::tr("Gomoku"); }
    QString tagline() const override { return Tr::tr("Five in a row: freestyle, standard or Renju."); }
    QString seatName(Seat seat) const override { return seat == Black ? Tr::tr("Black") : Tr::tr("White"); }
    QString playerName(Seat seat, const Options& options) const override {
        return openingRuleOf(options) == OpeningRule::Free ? seatName(seat) : openerName(seat);
    }
    QString pieceName(Kind /*kind*/) const override { return {}; }

    QString rulesName(const std::string& rules) const override {
        return std::array{Tr::later("Freestyle"), Tr::later("Standard"),
                          Tr::later("Renju")}[static_cast<int>(rulesNamed(rules))]();
    }

    QStringList rulesDifferences(const std::string& rules) const override {
        switch (rulesNamed(rules)) {
        case Rules::Freestyle: return {Tr::tr("Five or more in a row wins."), Tr::tr("No fouls.")};
        case Rules::Standard: return {Tr::tr("Exactly five in a row wins."), Tr::tr("A longer row does nothing.")};
        case Rules::Renju: break;
        }
        return {Tr::tr("Black may not make a double three,"), Tr::tr("a double four or an overline.")};
    }

    QString openingName(const std::string& code) const override { return namedOpeningTitle(code); }

    QString optionLabel(const std::string& option) const override {
        if (option == kSize) {
            return Tr::tr("Board");
        }
        return option == kOpening ? Tr::tr("Opening") : GameLook::optionLabel(option);
    }

    QString valueName(const std::string& option, const std::string& value) const override {
        if (option == kOpening) {
            return openingRuleDescription(openingRuleOf({{option, value}}));
        }
        return option == kSize ? QString("%1×%1").arg(std::stoi(value)) : GameLook::valueName(option, value);
    }

    QString passName(const std::string& /*rules*/) const override { return Tr::tr("Pass"); }
    QString beginText() const override { return Tr::tr("Play"); }

    FormationWords formationWords() const override {
        return {.plural = Tr::tr("Positions"),
                .menuTitle = Tr::tr("&Position"),
                .search = Tr::tr("Search positions"),
                .nameQuestion = Tr::tr("Name of the position"),
                .saveQuestion = Tr::tr("Save the changes to this position?"),
                .ownFileType = Tr::tr("Zhanqi position"),
                .keep = Tr::tr("Keep the position…"),
                .kept = Tr::tr("“%1” is now among your positions."),
                .recovered = Tr::tr("A position that was not saved is now in the library as “%1”.")};
    }

    QStringList playerTitles() const override {
        QStringList titles;
        for (int kyu = 10; kyu >= 1; --kyu) {
            titles += Tr::tr("%1 kyu").arg(kyu);
        }
        // Chinese names each dan with a word of its own.
        return titles << Tr::tr("1 dan") << Tr::tr("2 dan") << Tr::tr("3 dan") << Tr::tr("4 dan") << Tr::tr("5 dan")
                      << Tr::tr("6 dan") << Tr::tr("7 dan") << Tr::tr("8 dan") << Tr::tr("9 dan");
    }

    std::vector<BoardStyle> boardStyles() const override {
        return {
            {kMaterialIds[0], Tr::tr("Wood")}, {kMaterialIds[1], Tr::tr("Paper")}, {kMaterialIds[2], Tr::tr("Jade")}};
    }

    std::vector<BoardSwitch> boardSwitches() const override {
        return {{Tr::tr("Number the stones"), &BoardOptions::moveNumbers},
                {Tr::tr("Confirm a stone with a second click"), &BoardOptions::confirmClicks}};
    }
    const Narrator& narrator() const override { return gomoku::narrator(); }
    const StatusText& status() const override { return gomoku::status(); }
    const PuzzleText* puzzleText() const override { return &gomoku::puzzleText(); }

    std::vector<std::string> showcaseMoves() const override {
        return {"h8", "i9", "i7", "g9", "h9", "h7", "j8", "i8", "g6", "j9", "k10", "i10", "i11", "f7", "j6"};
    }

    QStringList fixedColours() const override { return {"black", "white"}; }
    QString emblem(Seat seat) const override { return seat == Black ? "emblems/glint" : "emblems/shade"; }
    std::unique_ptr<BoardArt> art(const Framing& framing) const override {
        return std::make_unique<GomokuArt>(framing);
    }
    Gesture gesture() const override { return Gesture::Place; }
    std::vector<Seat> bottomSeats(const std::vector<Seat>& /*seats*/) const override { return {Black}; }
    std::unique_ptr<GameOverlays> overlays(BoardScene& scene) const override {
        return std::make_unique<GomokuOverlays>(scene);
    }
    std::unique_ptr<PlyAnimation> animation(BoardScene& scene, const Ply& ply, const Snapshot& after,
                                            Timing timing) const override {
        return std::make_unique<PlyAnimation>(scene, ply, after, timing);
    }
    bool hasDiagrams() const override { return true; }
    Drawing diagram(const Snapshot& snapshot, const DiagramOptions& options) const override {
        return printedDiagram(snapshot, options);
    }
    Workbench* makeWorkbench() const override { return new StoneWorkbench; }
};

} // namespace

QString openerName(Seat player) {
    return player == 0 ? Tr::tr("The first player") : Tr::tr("The second player");
}

const GameLook& look() {
    static const GomokuLook gomoku;
    return gomoku;
}

} // namespace zhanqi::gomoku
