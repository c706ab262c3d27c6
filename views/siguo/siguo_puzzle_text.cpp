#include "views/siguo/siguo_look.h"

#include "core/siguo/puzzle/endings.h"
#include "views/text/tr.h"

namespace zhanqi::siguo {
namespace {

class SiguoPuzzleText final : public PuzzleText {
public:
    std::vector<std::string_view> themes() const override { return {kRankTheme, kFlagTheme, kEndingTheme}; }

    QString themeName(std::string_view theme) const override {
        if (theme == kEndingTheme) {
            return Tr::tr("Forced ending");
        }
        return theme == kRankTheme ? Tr::tr("Name the piece") : Tr::tr("Find the Flag");
    }

    QString task(std::string_view theme, int length, Seat /*solver*/) const override {
        if (theme == kEndingTheme) {
            return Tr::tr("All ranks are open. Win within %n move(s), against any defence.", nullptr, length);
        }
        return theme == kRankTheme
                   ? Tr::tr("What must the ringed piece be? What has happened so far leaves only one rank.")
                   : Tr::tr("Which of the two ringed headquarters holds the Flag? Click it.");
    }

    QString hint(std::string_view theme, int length) const override {
        if (theme == kEndingTheme) {
            return Tr::tr("Find the shortest way to the Flag, and see what could block it. Any piece can take a Flag.");
        }
        if (theme == kFlagTheme) {
            return Tr::tr("A Flag loses to every attacker. Has either of these pieces been attacked?");
        }
        switch (length) {
        case Direct: return Tr::tr("Its own moves and battles are enough. Point at the piece to see them.");
        case ByCounting:
            return Tr::tr("Its battles leave a few ranks. Which of those has its army lost, or shown elsewhere?");
        default: return Tr::tr("It fought a piece that you cannot see either. First work out what that one was.");
        }
    }

    QString failure(std::string_view /*theme*/, bool isRefuted) const override {
        return isRefuted ? Tr::tr("After this reply the win can no longer be forced in time.")
                         : Tr::tr("It is too slow: the enemy has many ways to hold out.");
    }
};

} // namespace

const PuzzleText& puzzleText() {
    static const SiguoPuzzleText text;
    return text;
}

} // namespace zhanqi::siguo
