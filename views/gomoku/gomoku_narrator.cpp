#include "views/gomoku/gomoku_look.h"

#include "core/gomoku/gomoku_detail.h"
#include "core/gomoku/motive.h"
#include "views/gomoku/text/gomoku_commentary.h"
#include "views/text/reason_text.h"
#include "views/text/tr.h"

namespace zhanqi::gomoku {
namespace {

QString provenOr(const Analysis& analysis, const QString& otherwise) {
    const auto lines = static_cast<int>(analysis.proof.size());
    return lines > 0 ? Tr::tr("Proven, in %n line(s).", nullptr, lines) : otherwise;
}

class GomokuNarrator final : public Narrator {
    QString sentence(const Event& event, const Ply& ply, const Snapshot& /*seen*/) const override {
        if (eventAs<Moved>(event) != nullptr && ply.find<KeptOffer>() != nullptr) {
            return Tr::tr("White keeps %1 as Black's fifth stone.").arg(QString::fromStdString(nameOf(ply.move.to)));
        }
        if (eventAs<FoulNotClaimed>(event) != nullptr) {
            return Tr::tr("That is a foul, but White did not claim it.");
        }
        const auto* chose = eventAs<Chose>(event);
        if (chose == nullptr) {
            return {};
        }
        if (chose->variant == Offer) {
            return Tr::tr("Black offers %1.").arg(QString::fromStdString(nameOf(ply.move.to)));
        }
        if (const std::optional<int> offers = offersDeclared(chose->variant)) {
            return Tr::tr("%1 declares %n offer(s).", nullptr, *offers).arg(openerName(chose->player));
        }
        const std::optional<Colour> colour = colourTaken(chose->variant);
        return colour ? Tr::tr("%1 takes %2.").arg(openerName(chose->player), look().seatName(*colour))
                      : Tr::tr("%1 adds two stones.").arg(openerName(chose->player));
    }

    QString ending(const Ply& ply, const Snapshot& end) const override {
        const std::optional<GomokuEnding> own = ply.find<Outcome>()->ending.as<GomokuEnding>();
        if (!own) {
            return {};
        }
        switch (*own) {
        case GomokuEnding::Row: return Tr::tr("%1 made five in a row.").arg(look().seatName(ply.seat));
        case GomokuEnding::Foul: return reasonText(detailOf(end).fouls.at(0).code);
        case GomokuEnding::NoRoom: return Tr::tr("There is nowhere left to play.");
        case GomokuEnding::TwoPasses: break;
        }
        return Tr::tr("A draw: both players passed.");
    }

    QString choiceName(int variant) const override { return gomoku::choiceName(variant); }
};

} // namespace

std::map<std::string, GoalWords> goalWords() {
    const auto byFours = [](const Analysis& found) {
        return provenOr(found, found.isExhaustive ? Tr::tr("There is no win by fours.")
                                                  : Tr::tr("No win by fours was found in the time allowed."));
    };
    const auto byThrees = [](const Analysis& found) { return provenOr(found, Tr::tr("No win by threes was found.")); };
    const auto defences = [](const Analysis& found) {
        return found.moves.empty()
                   ? Tr::tr("Every move loses.")
                   : Tr::tr("Moves that hold so far: %1. All the others lose by force.").arg(found.moves.size());
    };
    return {{kWinByFours, {Tr::later("Win by fours (VCF)"), byFours}},
            {kWinByThrees, {Tr::later("Win by threes (VCT)"), byThrees}},
            {kDefences, {Tr::later("Every defence"), defences}},
            {kEvenMoves, {Tr::later("Most even move"), [](const Analysis& /*found*/) { return QString(); }}}};
}

const Narrator& narrator() {
    static const GomokuNarrator words;
    return words;
}

} // namespace zhanqi::gomoku
