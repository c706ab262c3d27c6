#include "views/gomoku/gomoku_look.h"

#include "core/gomoku/puzzle/threat_puzzles.h"
#include "views/text/tr.h"

namespace zhanqi::gomoku {
namespace {

class GomokuPuzzleText final : public PuzzleText {
public:
    std::vector<std::string_view> themes() const override {
        return {kFoursTheme, kThreesTheme, kFoulTheme, kDefenceTheme};
    }

    QString themeName(std::string_view theme) const override {
        if (theme == kFoursTheme || theme == kThreesTheme) {
            return theme == kFoursTheme ? Tr::tr("Win by fours") : Tr::tr("Win by threes");
        }
        return theme == kFoulTheme ? Tr::tr("Force a foul") : Tr::tr("The only defence");
    }

    QString task(std::string_view theme, int /*length*/, Seat solver) const override {
        const QString seat = look().seatName(solver);
        if (theme == kFoursTheme) {
            return Tr::tr("%1 to play and win, with a four at every move.").arg(seat);
        }
        if (theme == kThreesTheme) {
            return Tr::tr("%1 to play and win, with fours and open threes.").arg(seat);
        }
        return theme == kFoulTheme ? Tr::tr("White to play and win, with a four that Black may not block.")
                                   : Tr::tr("%1 to play. Every move but one loses: find it.").arg(seat);
    }

    QString hint(std::string_view theme, int length) const override {
        if (theme == kDefenceTheme) {
            return Tr::tr("First find how the other side would win. Then take the point that every such win needs.");
        }
        const QString idea =
            theme == kFoulTheme
                ? Tr::tr("Look for a point that is a foul for Black, or will be once Black has blocked.")
                : Tr::tr("Look for a point where two of your lines cross.");
        return Tr::tr("It takes %1 moves, counting the five.").arg(length) + '\n' + idea;
    }

    QString failure(std::string_view theme, bool /*isRefuted*/) const override {
        return theme == kDefenceTheme ? Tr::tr("The other side now wins by force.")
                                      : Tr::tr("After this reply there is no forced win.");
    }
};

} // namespace

const PuzzleText& puzzleText() {
    static const GomokuPuzzleText text;
    return text;
}

} // namespace zhanqi::gomoku
