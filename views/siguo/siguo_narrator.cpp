#include "views/siguo/siguo_look.h"

#include "core/siguo/siguo_detail.h"
#include "core/siguo/siguo_events.h"
#include "core/siguo/siguo_game.h"
#include "views/siguo/deed_text.h"
#include "views/siguo/text/siguo_names.h"
#include "views/text/tr.h"

#include <algorithm>

namespace zhanqi::siguo {
namespace {

/// Without a full stop.
QString defeatText(const Defeated& defeat, const Snapshot& seen) {
    static_assert(kSkipLimit == 5, "A sentence spells the number out.");
    QString wording = defeat.cause == Defeat::Resigned ? Tr::tr("%1 resigned") : Tr::tr("%1 quit");
    if (defeat.cause == SiguoDefeat::FlagLost) {
        wording = Tr::tr("%1 lost the Flag");
    } else if (defeat.cause == SiguoDefeat::NoMove) {
        wording = Tr::tr("%1 had no move left");
    } else if (defeat.cause == SiguoDefeat::TooManySkips) {
        wording = Tr::tr("%1 skipped a fifth time");
    }
    return wording.arg(nameFor(seen, defeat.seat));
}

/// What a move did, and then what the referee showed.
QStringList moveClauses(const Ply& ply, const Snapshot& seen) {
    QStringList clauses{deedText(ply, seen)};
    int flags = 0;
    for (const Revealed& reveal : ply.all<Revealed>()) {
        const Seat seat = seatOf(reveal.piece);
        if (reveal.cause == Reveal::Scouted) {
            clauses += Tr::tr("it is shown to all", "the piece that an Engineer attacked");
        } else if (++flags == 2) {
            clauses.last() = Tr::tr("both Flags are shown");
        } else {
            clauses += seen.viewpoint == seat ? Tr::tr("your Flag is shown")
                                              : Tr::tr("%1's Flag is shown").arg(nameFor(seen, seat));
        }
    }
    return clauses;
}

QString joinClauses(const QStringList& clauses) {
    return clauses.join(Tr::tr("; ", "between clauses"));
}

class SiguoNarrator final : public Narrator {
    QString sentence(const Event& event, const Ply& ply, const Snapshot& seen) const override {
        if (eventAs<Moved>(event) != nullptr || eventAs<Battle>(event) != nullptr) {
            return Tr::tr("%1.", "a result").arg(joinClauses(moveClauses(ply, seen)));
        }
        if (const auto* passed = eventAs<Passed>(event)) {
            return Tr::tr("%1 skipped a turn.").arg(nameFor(seen, passed->seat));
        }
        const auto* defeat = eventAs<Defeated>(event);
        return defeat == nullptr ? QString() : Tr::tr("%1: out of the game.").arg(defeatText(*defeat, seen));
    }

    QString deed(const Ply& ply, const Snapshot& seen) const override {
        QStringList clauses = moveClauses(ply, seen);
        for (const Defeated& defeat : ply.all<Defeated>()) {
            const QString out = seen.viewpoint == defeat.seat ? Tr::tr("you are out")
                                                              : Tr::tr("%1 is out").arg(nameFor(seen, defeat.seat));
            clauses += defeat.cause == SiguoDefeat::NoMove ? Tr::tr("%1, with no move left").arg(out) : out;
        }
        return joinClauses(clauses);
    }

    bool announces(const Ply& ply) const override {
        return ply.find<Revealed>() != nullptr || ply.find<Defeated>() != nullptr;
    }

    QString result(const Snapshot& end) const override {
        if (end.viewpoint == kReferee || end.outcome->winners.empty()) {
            return {};
        }
        return end.hasWon(*end.viewpoint) ? Tr::tr("Your side won") : Tr::tr("Your side lost");
    }

    QString ending(const Ply& ply, const Snapshot& end) const override {
        if (ply.find<Outcome>()->ending == SiguoEnding::NoBattles) {
            return Tr::tr("A draw: %1 moves in a row without a battle.").arg(kQuietMovesToDraw);
        }
        if (result(end).isEmpty()) {
            return {};
        }
        const Defeated last = ply.all<Defeated>().back();
        if (!end.hasWon(*end.viewpoint)) {
            return Tr::tr("%1, and your side lost").arg(defeatText(last, end));
        }
        return last.cause == SiguoDefeat::FlagLost
                   ? Tr::tr("Your side took %1's Flag, and won").arg(nameFor(end, last.seat))
                   : Tr::tr("%1, and your side won").arg(defeatText(last, end));
    }

    std::optional<Sound> sound(const Ply& ply, const Snapshot& /*after*/, Seat /*listener*/) const override {
        return showsFlag(ply) ? std::optional(Sound::Reveal) : std::nullopt;
    }
};

} // namespace

bool showsFlag(const Ply& ply) {
    return std::ranges::any_of(ply.all<Revealed>(),
                               [](const Revealed& reveal) { return reveal.cause == Reveal::CommanderFell; });
}

const Narrator& narrator() {
    static const SiguoNarrator words;
    return words;
}

} // namespace zhanqi::siguo
