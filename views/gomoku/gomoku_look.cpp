#include "views/gomoku/gomoku_look.h"

#include "core/gomoku/gomoku_game.h"
#include "views/gomoku/gomoku_art.h"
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

    QString openingName(const std::string& opening) const override {
        return opening == "swap2" ? Tr::tr("Swap2: one opens, the other chooses a colour") : Tr::tr("Free");
    }

    QString passName(const std::string& /*rules*/) const override { return Tr::tr("Pass"); }
    QString passSentence(Seat seat) const override { return Tr::tr("%1 passed.").arg(seatName(seat)); }

    QString instruction(const Snapshot& snapshot, bool choosing) const override {
        if (choosing) {
            return Tr::tr("Swap2: choose your colour. White moves next.");
        }
        if (!snapshot.swapPending) {
            return snapshot.pieces.empty() ? Tr::tr("Click a crossing to place a stone.") : QString();
        }
        return snapshot.pieces.size() < 3
                   ? Tr::tr("Swap2: place black, white and black. Keep it even, since your opponent then chooses a "
                            "colour.")
                   : Tr::tr("Swap2: add a white and a black stone. Your opponent then chooses a colour.");
    }

    std::vector<std::string> showcaseMoves() const override {
        return {"h8", "i9", "i7", "g9", "h9", "h7", "j8", "i8", "g6", "j9", "k10", "i10", "i11", "f7", "j6"};
    }

    QStringList fixedColours() const override { return {"black", "white"}; }
    QString emblem(Seat seat) const override { return seat == Black ? "emblems/glint" : "emblems/shade"; }
    std::unique_ptr<BoardArt> art(const Framing& framing) const override {
        return std::make_unique<GomokuArt>(framing);
    }
    Workbench* makeWorkbench() const override { return new StoneWorkbench; }
};

} // namespace

const GameLook& look() {
    static const GomokuLook gomoku;
    return gomoku;
}

} // namespace zhanqi::gomoku
