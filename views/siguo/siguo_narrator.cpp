#include "views/siguo/siguo_narrator.h"

#include "core/siguo/motive.h"
#include "core/siguo/siguo_detail.h"
#include "core/siguo/siguo_events.h"
#include "views/siguo/siguo_look.h"
#include "views/text/tr.h"

namespace zhanqi::siguo {
namespace {

QString defeatWording(SiguoDefeat cause) {
    switch (cause) {
    case SiguoDefeat::FlagLost: return Tr::tr("%1 lost its Flag and is defeated.");
    case SiguoDefeat::NoMove: return Tr::tr("%1 has no move left and is defeated.");
    case SiguoDefeat::TooManySkips: break;
    }
    static_assert(kSkipLimit == 5, "The sentence spells the number out.");
    return Tr::tr("%1 skipped a fifth time and is defeated.");
}

class SiguoNarrator final : public Narrator {
    QString sentence(const Event& event, const Ply& /*ply*/, const Snapshot& seen) const override {
        if (const auto* reveal = eventAs<Revealed>(event)) {
            const QString seat = look().seatName(seen.pieces[reveal->piece].seat);
            return reveal->cause == Reveal::Scouted
                       ? Tr::tr("An Engineer uncovered %1's %2.").arg(seat, look().pieceName(reveal->kind))
                       : Tr::tr("%1's Marshal has fallen, so its Flag is shown.").arg(seat);
        }
        if (const auto* passed = eventAs<Passed>(event)) {
            return Tr::tr("%1 skipped a turn.").arg(look().seatName(passed->seat));
        }
        const auto* defeat = eventAs<Defeated>(event);
        const auto cause = defeat == nullptr ? std::nullopt : defeat->cause.as<SiguoDefeat>();
        return cause ? defeatWording(*cause).arg(look().seatName(defeat->seat)) : QString();
    }

    QString ending(const Ply& /*ply*/, const Snapshot& /*end*/) const override {
        return Tr::tr("%1 moves in a row without a battle draw the game.").arg(kQuietMovesToDraw);
    }

    QString motive(AnyEnum motive) const override {
        switch (motive.as<Motive>().value_or(Motive::Improves)) {
        case Motive::TakesFlag: return Tr::tr("It takes the Flag.");
        case Motive::ProbesHeadquarters: return Tr::tr("The Flag may well be in that headquarters.");
        case Motive::DefendsFlag: return Tr::tr("It guards your Flag.");
        case Motive::DefendsPartner: return Tr::tr("It guards your partner's Flag.");
        case Motive::WinsTrade: return Tr::tr("The fight is likely to cost the enemy more than you.");
        case Motive::Scouts: return Tr::tr("A small piece finds out what stands there.");
        case Motive::ClearsMine: return Tr::tr("That is likely a Mine, and an Engineer clears it.");
        case Motive::BombsOfficer: return Tr::tr("That is likely a high officer, and worth a Bomb.");
        case Motive::Escapes: return Tr::tr("It takes a piece out of danger.");
        case Motive::TakesCamp: return Tr::tr("In a camp it cannot be attacked.");
        case Motive::JoinsPartner: return Tr::tr("It presses the same enemy as your partner.");
        case Motive::Advances: return Tr::tr("It brings a piece nearer to the enemy.");
        case Motive::Improves: break;
        }
        return {};
    }

    std::optional<Sound> sound(const Ply& ply, const Snapshot& /*after*/, Seat /*listener*/) const override {
        const auto showsFlag = [](const Revealed& reveal) { return reveal.cause == Reveal::CommanderFell; };
        return std::ranges::any_of(ply.all<Revealed>(), showsFlag) ? std::optional(Sound::Reveal) : std::nullopt;
    }
};

} // namespace

const Narrator& narrator() {
    static const SiguoNarrator words;
    return words;
}

} // namespace zhanqi::siguo
