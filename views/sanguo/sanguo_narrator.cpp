#include "views/sanguo/sanguo_look.h"

#include "core/sanguo/advice.h"
#include "core/sanguo/sanguo_detail.h"
#include "views/game/narration.h"
#include "views/sanguo/count_text.h"
#include "views/sanguo/text/deed_text.h"
#include "views/text/tr.h"

namespace zhanqi::sanguo {
namespace {

class SanguoNarrator final : public Narrator {
    QString sentence(const Event& event, const Ply& ply, const Snapshot& seen) const override {
        if (eventAs<Moved>(event) != nullptr || eventAs<Battle>(event) != nullptr) {
            return Tr::tr("%1.", "a result").arg(deedText(ply, seen));
        }
        if (const auto* passed = eventAs<Passed>(event)) {
            return Tr::tr("%1 has no move, and passes.").arg(look().seatName(passed->seat));
        }
        if (const auto* defeat = eventAs<Defeated>(event);
            defeat != nullptr && defeat->cause == SanguoDefeat::StateLost) {
            return Tr::tr("%1 has lost its State and is out.").arg(look().seatName(defeat->seat));
        }
        if (const auto* surrounded = eventAs<Surrounded>(event)) {
            return Tr::tr("It surrounds and takes %n piece(s).", nullptr, static_cast<int>(surrounded->pieces.size()));
        }
        if (const auto* check = eventAs<Check>(event)) {
            return Tr::tr("Check! %1 threatens the State of %2.")
                .arg(look().seatName(check->by), look().seatName(check->target));
        }
        if (const auto* cornered = eventAs<Cornered>(event)) {
            return Tr::tr("The State of %1 is one move from being surrounded.").arg(look().seatName(cornered->seat));
        }
        if (const auto* escorted = eventAs<Escorted>(event)) {
            return Tr::tr("The State of %1 is home, so this round is the last.").arg(look().seatName(escorted->seat));
        }
        const auto* finished = eventAs<Finished>(event);
        return finished == nullptr ? QString()
                                   : Tr::tr("%1 has brought its whole army home.").arg(look().seatName(finished->seat));
    }

    QString ending(const Ply& ply, const Snapshot& end) const override {
        const AnyEnum ending = ply.find<Outcome>()->ending;
        if (!ending.as<SanguoEnding>()) {
            return {};
        }
        return joinSentences({ending == SanguoEnding::Counted
                                  ? Tr::tr("Nothing has happened for a long time, so the game is counted.")
                              : ending == SanguoEnding::AllHome ? Tr::tr("Every army is home.")
                                                                : Tr::tr("The last round is over."),
                              rankingReason(end)});
    }

    bool namesPoints() const override { return false; }
    bool announces(const Ply& ply) const override {
        return ply.find<Surrounded>() != nullptr || ply.find<Check>() != nullptr || ply.find<Cornered>() != nullptr ||
               ply.find<Finished>() != nullptr || ply.find<Escorted>() != nullptr || ply.find<Defeated>() != nullptr;
    }

    QString deed(const Ply& ply, const Snapshot& seen) const override {
        QStringList sentences;
        for (const Event& event : ply.events) {
            if (eventAs<Moved>(event) == nullptr && eventAs<Battle>(event) == nullptr) {
                sentences += sentence(event, ply, seen);
            }
        }
        QString words = deedText(ply, seen);
        if (const auto* claimed = ply.find<Claimed>()) {
            words = claimed->seat == ply.seat
                        ? Tr::tr("%1: +%2", "a move, and its land").arg(words).arg(claimed->points)
                        : Tr::tr("%1: +%2 for %3").arg(words).arg(claimed->points).arg(look().seatName(claimed->seat));
        }
        return joinParts({words, joinSentences(sentences)}, "\n");
    }

    QString clue(const Clue& clue) const override {
        const QString wording =
            clue.type == CheckClue::GaveCheck
                ? Tr::tr("It gave check on move %1, so it is a person")
                : Tr::tr("It stood next to a State on move %1 without giving check, so it is not a person");
        return wording.arg(clue.ply);
    }

    std::optional<Sound> sound(const Ply& ply, const Snapshot& after, Seat listener) const override {
        if (ply.find<Check>() != nullptr || ply.find<Cornered>() != nullptr) {
            return Sound::Alarm;
        }
        if (const auto* surrounded = ply.find<Surrounded>()) {
            const auto isOwn = [&](PieceId piece) { return after.pieces[piece].seat == listener; };
            return std::ranges::any_of(surrounded->pieces, isOwn) ? Sound::Loss : Sound::Win;
        }
        return std::nullopt;
    }
};

} // namespace

const Narrator& narrator() {
    static const SanguoNarrator words;
    return words;
}

} // namespace zhanqi::sanguo
