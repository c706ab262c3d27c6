#include "views/gomoku/gomoku_look.h"

#include "core/gomoku/puzzle/threat_puzzles.h"
#include "views/text/tr.h"

namespace zhanqi::gomoku {
namespace {

struct OneMoveWords {
    Text name;
    /// It takes the solver's colour.
    Text task;
    Text hint;
    Text failure;
};

/// Null for any other theme.
const OneMoveWords* oneMoveWords(std::string_view theme) {
    static const std::map<std::string_view, OneMoveWords> kWords{
        {kFiveTheme,
         {Tr::later("Make five"), Tr::later("%1 to play and make five in a row."),
          Tr::later("Find four of your stones in one line. It may be a diagonal, or have a gap."),
          Tr::later("That does not make five.")}},
        {kBlockTheme,
         {Tr::later("Block the four"), Tr::later("%1 to play. Stop the other side from making five."),
          Tr::later("Find four of the other side's stones in one line. It may be a diagonal, or have a gap."),
          Tr::later("The other side now makes five.")}},
        {kOpenFourTheme,
         {Tr::later("Make an open four"), Tr::later("%1 to play and make a four that cannot be blocked."),
          Tr::later("Find three of your stones in one line, with room at both ends."),
          Tr::later("A four must leave two ways to make five.")}}};
    return kWords.contains(theme) ? &kWords.at(theme) : nullptr;
}

class GomokuPuzzleText final : public PuzzleText {
public:
    std::vector<std::string_view> themes() const override {
        return {kFiveTheme, kBlockTheme, kOpenFourTheme, kFoursTheme, kThreesTheme, kFoulTheme, kDefenceTheme};
    }

    QString themeName(std::string_view theme) const override {
        if (const OneMoveWords* words = oneMoveWords(theme)) {
            return words->name();
        }
        if (theme == kFoursTheme || theme == kThreesTheme) {
            return theme == kFoursTheme ? Tr::tr("Win by fours") : Tr::tr("Win by threes");
        }
        return theme == kFoulTheme ? Tr::tr("Force a foul") : Tr::tr("The only defence");
    }

    QString task(std::string_view theme, int /*length*/, Seat solver) const override {
        const QString seat = look().seatName(solver);
        if (const OneMoveWords* words = oneMoveWords(theme)) {
            return words->task().arg(seat);
        }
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
        if (const OneMoveWords* words = oneMoveWords(theme)) {
            return words->hint();
        }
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
        if (const OneMoveWords* words = oneMoveWords(theme)) {
            return words->failure();
        }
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
