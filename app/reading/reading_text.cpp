#include "app/reading/reading_text.h"

#include "views/game/deduction_text.h"
#include "views/game/narration.h"
#include "views/game/piece_text.h"
#include "views/text/advice_text.h"

namespace zhanqi {
namespace {

QString luckText(const Reading::Answer& answer) {
    const bool isSound = answer.isSound();
    if (answer.named == answer.truth) {
        return isSound ? Tr::tr("Correct, and well read.") : Tr::tr("Correct, but against the odds.");
    }
    if (answer.chance() == 0) {
        return Tr::tr("It could not have been that.");
    }
    return isSound ? Tr::tr("Well read, but unlucky.") : Tr::tr("That was not likely.");
}

} // namespace

QString namingVerdict(const Game& game, const Observation& known, const Reading::Answer& answer) {
    const GameLook& look = lookOf(game);
    // The three likeliest, and the two that the verdict is about.
    Deduction told = answer.deduction;
    std::erase_if(told.odds, [&, place = 0](const auto& odds) mutable {
        return place++ >= 3 && odds.first != answer.named && odds.first != answer.truth;
    });
    told.clues.clear();
    // The panel is narrow, so it breaks the lines itself, but never before a chance.
    const QString odds =
        deductionText(look, known, told).replace('\n', "   ").replace(" (", QChar(QChar::Nbsp) + QString("("));
    QStringList lines{joinSentences({luckText(answer), Tr::tr("It is: %1.").arg(look.pieceName(answer.truth))}), odds};
    // Without the grounds of each clue, which would run long.
    lines += clueLines(look, known, answer.deduction).filter("•");
    if (!hasFought(answer.deduction)) {
        lines += "• " + Tr::tr("It has not fought, so the odds rest on where it started and how it has moved");
    }
    lines += "• " + pieceHistoryText(look, known.snapshot, known.history, answer.deduction.piece).section('\n', 0, 0);
    return lines.join('\n');
}

QString moveVerdict(const Game& game, const Observation& known, const ReviewedMove& move, const Ply& tried,
                    const Snapshot& after, const Move& played) {
    const GameLook& look = lookOf(game);
    const Snapshot& before = known.snapshot;
    QStringList lines{Tr::tr("%1. %2", "a move, and why").arg(markText(move), reviewText(game, move, before, before))};
    if (tried.find<Battle>() != nullptr) {
        lines += Tr::tr("Had it been played: %1").arg(narrateBattle(look, tried, after));
    }
    lines += played == tried.move
                 ? Tr::tr("The game went the same way.")
                 : Tr::tr("In the game: %1.").arg(commentaryOf(game).proposal({.move = played}, before));
    return lines.join("\n\n");
}

} // namespace zhanqi
