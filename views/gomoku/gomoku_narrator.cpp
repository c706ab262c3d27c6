#include "views/gomoku/gomoku_narrator.h"

#include "core/gomoku/gomoku_detail.h"
#include "core/gomoku/motive.h"
#include "views/gomoku/gomoku_look.h"
#include "views/text/reason_text.h"
#include "views/text/tr.h"

namespace zhanqi::gomoku {
namespace {

class GomokuNarrator final : public Narrator {
    QString sentence(const Event& event, const Ply& /*ply*/, const Snapshot& /*seen*/) const override {
        const auto* chose = eventAs<Chose>(event);
        if (chose == nullptr) {
            return {};
        }
        const std::optional<Colour> colour = colourTaken(chose->variant);
        return colour ? Tr::tr("%1 takes %2.").arg(openerName(chose->player), look().seatName(*colour))
                      : Tr::tr("%1 adds two stones.").arg(openerName(chose->player));
    }

    QString ending(const Ply& ply, const Snapshot& end) const override {
        switch (ply.find<Outcome>()->ending.as<GomokuEnding>().value()) {
        case GomokuEnding::Row: return Tr::tr("%1 made five in a row.").arg(look().seatName(ply.seat));
        case GomokuEnding::Foul: return reasonText(detailOf(end).fouls.at(0).code);
        case GomokuEnding::NoRoom: return Tr::tr("There is no point left to play on.");
        case GomokuEnding::TwoPasses: break;
        }
        return Tr::tr("Two passes in a row draw the game.");
    }

    QString choiceName(int variant) const override {
        const std::optional<Colour> colour = colourTaken(variant);
        return colour ? Tr::tr("Take %1").arg(look().seatName(*colour)) : Tr::tr("Add two");
    }

    QString motive(AnyEnum motive) const override {
        switch (motive.as<Motive>().value_or(Motive::Improves)) {
        case Motive::MakesFive: return Tr::tr("It makes five.");
        case Motive::BlocksFive: return Tr::tr("It blocks a four.");
        case Motive::BlocksThree: return Tr::tr("It blocks an open three.");
        case Motive::MakesFour: return Tr::tr("It makes a four, which must be answered.");
        case Motive::MakesThree: return Tr::tr("It makes an open three, and keeps the attack.");
        case Motive::WinsByForce: return Tr::tr("It wins by force.");
        case Motive::Improves: break;
        }
        return {};
    }
};

} // namespace

const Narrator& narrator() {
    static const GomokuNarrator words;
    return words;
}

} // namespace zhanqi::gomoku
