#include "views/sanguo/sanguo_look.h"

#include "core/sanguo/puzzle/capture_puzzles.h"
#include "views/text/tr.h"

namespace zhanqi::sanguo {
namespace {

class SanguoPuzzleText final : public PuzzleText {
public:
    std::vector<std::string_view> themes() const override { return {kStateTheme, kSurroundTheme}; }

    QString themeName(std::string_view theme) const override {
        return theme == kStateTheme ? Tr::tr("Take a State") : Tr::tr("Surround", "a kind of puzzle");
    }

    QString task(std::string_view theme, int length, Seat solver) const override {
        return (theme == kStateTheme
                    ? Tr::tr("%1 to play and take a State within %n move(s), against any defence.", nullptr, length)
                    : Tr::tr("%1 to play and capture by surrounding in the Plain, within %n move(s).", nullptr, length))
            .arg(look().seatName(solver));
    }

    QString hint(std::string_view theme, int /*length*/) const override {
        return theme == kStateTheme
                   ? Tr::tr("A State falls only after a check. Find one that cannot be answered: a carry can line up a "
                            "shot from far away.")
                   : Tr::tr(
                         "Count the empty neighbours of each enemy group in the Plain. A carry can fill two at once.");
    }

    QString failure(std::string_view /*theme*/, bool isRefuted) const override {
        return isRefuted ? Tr::tr("After this reply the capture can no longer be forced in time.")
                         : Tr::tr("It captures nothing, and threatens nothing that would come in time.");
    }
};

} // namespace

const PuzzleText& puzzleText() {
    static const SanguoPuzzleText text;
    return text;
}

} // namespace zhanqi::sanguo
