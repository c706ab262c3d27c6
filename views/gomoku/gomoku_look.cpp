#include "views/gomoku/gomoku_look.h"

#include "core/gomoku/gomoku_game.h"
#include "core/gomoku/player/level_player.h"
#include "core/gomoku/stone_set_up.h"
#include "views/gomoku/diagram_dialog.h"
#include "views/gomoku/explorer_panel.h"
#include "views/gomoku/gomoku_art.h"
#include "views/gomoku/gomoku_diagram.h"
#include "views/gomoku/gomoku_overlays.h"
#include "views/gomoku/opening_text.h"
#include "views/gomoku/stone_workbench.h"

namespace zhanqi::gomoku {
namespace {

LookInfo describeLook() {
    const Text sgf = [] { return "SGF"; };
    return {
        .game = game(),
        .narrator = narrator(),
        .status = status(),
        .puzzleText = &puzzleText(),
        .title = Tr::later("Gomoku"),
        .tagline = Tr::later("Five in a row, with or without fouls."),
        .seatNames = {Tr::later("Black"), Tr::later("White")},
        .emblems = {"emblems/glint", "emblems/shade"},
        .gesture = Gesture::Place,
        .sampleMoves = {"h8", "i9", "i7", "g9", "h9", "h7", "j8", "i8", "g6", "j9", "k10", "i10", "i11", "f7", "j6"},
        .boardStyles = {{kMaterialIds[0], Tr::later("Wood")},
                        {kMaterialIds[1], Tr::later("Paper")},
                        {kMaterialIds[2], Tr::later("Jade")}},
        .switches = {{Tr::later("Number the stones"), kMoveNumbers},
                     {Tr::later("Confirm a stone with a second click"), kConfirmClicks},
                     {Tr::later("Cross out Renju's fouls, and warn of them"), kForfeitWarnings}},
        .styles = {{"usual", {[] { return QString(); }, Tr::later("Plays to win")}},
                   {kGentle, {Tr::later("Gentle"), Tr::later("Gentle, for a small child (level 1)")}}},
        .goals = goalWords(),
        .fileTypes = {{"sgf", {sgf, sgf}},
                      {"lib", {[] { return "RenLib"; }}},
                      {"psq", {Tr::later("Piskvork, main line only")}},
                      {"txt", {Tr::later("Move text, main line only"), Tr::later("One game a line, main lines only")}}},
        .studioPanels = {makeExplorerPanel},
        .studioCommands = {{Tr::later("Diagram for print…"), {"Ctrl+D"}, exportDiagram}},
        .libraryCommands = {{Tr::later("Gomoku explorer"), {"F7"}, exploreLibrary}},
        .printedDiagram = printedPosition};
}

class GomokuLook final : public GameLook {
public:
    GomokuLook() : GameLook(describeLook()) {}

    QString playerName(Seat seat, const Options& options) const override {
        return openingRuleOf(options) == OpeningRule::Free ? seatName(seat) : openerName(seat);
    }
    QString pieceName(Kind /*kind*/) const override { return Tr::tr("stone"); }

    QString rulesName(const std::string& rules) const override {
        return std::array{Tr::later("Freestyle"), Tr::later("Standard"),
                          Tr::later("Renju")}[static_cast<int>(rulesNamed(rules))]();
    }

    QStringList rulesDifferences(const std::string& rules) const override {
        switch (rulesNamed(rules)) {
        case Rules::Freestyle: return {Tr::tr("Five or more in a row wins."), Tr::tr("No fouls.")};
        case Rules::Standard: return {Tr::tr("Exactly five in a row wins."), Tr::tr("Six or more does not count.")};
        case Rules::Renju: break;
        }
        return {Tr::tr("Black may not make a double three, a double four or an overline.")};
    }

    QString openingName(const std::string& code) const override { return namedOpeningTitle(code); }

    QString optionLabel(const std::string& option) const override {
        if (option == kSize) {
            return Tr::tr("Board");
        }
        if (option == kHandicap) {
            return Tr::tr("Handicap");
        }
        return option == kOpening ? Tr::tr("Opening") : GameLook::optionLabel(option);
    }

    QString valueName(const std::string& option, const Options& chosen) const override {
        if (option == kOpening) {
            return openingRuleDescription(openingRuleOf(chosen));
        }
        if (const int stones = chosen.number(kHandicap); option == kHandicap) {
            return stones == 0 ? Tr::tr("None", "handicap") : Tr::tr("Black begins %n stone(s) ahead", nullptr, stones);
        }
        return option == kSize ? QString("%1×%1").arg(chosen.number(kSize)) : GameLook::valueName(option, chosen);
    }

    QString passName(const std::string& /*rules*/) const override { return Tr::tr("Pass"); }

    FormationWords formationWords() const override {
        return {.plural = Tr::tr("Positions"),

                .search = Tr::tr("Search positions"),
                .nameQuestion = Tr::tr("Name of the position"),
                .saveQuestion = Tr::tr("Save the changes to this position?"),
                .ownFileType = Tr::tr("Zhanqi position"),
                .begin = Tr::tr("Play"),
                .keep = Tr::tr("Save this position…"),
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

    std::unique_ptr<BoardArt> art(const Framing& framing) const override {
        return std::make_unique<GomokuArt>(framing);
    }
    std::vector<Seat> bottomSeats(const std::vector<Seat>& /*seats*/) const override { return {Black}; }
    std::unique_ptr<GameOverlays> overlays(BoardScene& scene) const override {
        return std::make_unique<GomokuOverlays>(scene);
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
