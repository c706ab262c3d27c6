#include "views/text/advice_text.h"

#include <QTextBoundaryFinder>

namespace zhanqi {
namespace {

/// The winner's own moves, as players count them.
int movesToGo(const Appraisal& appraisal) {
    return (std::abs(appraisal.winIn) + 1) / 2;
}

QString priceText(const ReviewedMove& move) {
    if (move.played.winIn < 0) {
        return {};
    }
    const int from = qRound(100 * move.best.score);
    const int to = qRound(100 * move.played.score);
    return from > to ? Tr::tr("The chances of winning fall from %1% to %2%.").arg(from).arg(to) : QString();
}

/// A fault and the merit of the better move may rest on the same fact.
QString withoutRepeats(const QString& text) {
    QTextBoundaryFinder ends(QTextBoundaryFinder::Sentence, text);
    QString kept;
    for (qsizetype from = 0; ends.toNextBoundary() > 0; from = ends.position()) {
        const QString sentence = text.sliced(from, ends.position() - from);
        kept += kept.contains(sentence.trimmed()) ? QString() : sentence;
    }
    return kept.trimmed();
}

} // namespace

QString adviceText(const Game& game, const Appraisal& appraisal, const Snapshot& before) {
    const QString why = commentaryOf(game).merit(appraisal, before);
    return Tr::tr("%1. %2", "a move, and why")
        .arg(commentaryOf(game).proposal(appraisal, before), why.isEmpty() ? Tr::tr("It improves the position.") : why);
}

QString verdictText(const Appraisal& appraisal) {
    if (appraisal.foreignScore) {
        return QString::fromStdString(*appraisal.foreignScore);
    }
    if (appraisal.winIn == 0) {
        return QString("%1%").arg(qRound(100 * appraisal.score));
    }
    return (appraisal.winIn > 0 ? Tr::tr("win in %1") : Tr::tr("loss in %1")).arg(movesToGo(appraisal));
}

QString shortVerdict(const Appraisal& appraisal) {
    if (appraisal.foreignScore == "") {
        return "!";
    }
    if (appraisal.winIn == 0) {
        return verdictText(appraisal);
    }
    return (appraisal.winIn > 0 ? Tr::tr("W%1", "win in") : Tr::tr("L%1", "loss in")).arg(movesToGo(appraisal));
}

QString markText(const ReviewedMove& move) {
    const std::array words{Tr::later("Best move"), Tr::later("Good move"), Tr::later("Inaccuracy"),
                           Tr::later("Mistake"), Tr::later("Blunder")};
    return move.isOnlyMove() ? Tr::tr("Key move") : words[static_cast<int>(move.verdict())]();
}

QString faultText(const Game& game, const ReviewedMove& move, const Snapshot& before, const Snapshot& later) {
    const Commentary& commentary = commentaryOf(game);
    return joinSentences({commentary.fault(move, before), commentary.hindsight(move, later), priceText(move)});
}

QString betterText(const Game& game, const ReviewedMove& move, const Snapshot& before) {
    const Commentary& commentary = commentaryOf(game);
    return joinSentences(
        {Tr::tr("Better was %1 (%2).").arg(commentary.proposal(move.best, before), verdictText(move.best)),
         commentary.merit(move.best, before)});
}

QString reviewText(const Game& game, const ReviewedMove& move, const Snapshot& before, const Snapshot& later) {
    if (move.verdict() >= ReviewedMove::Verdict::Inaccuracy) {
        return withoutRepeats(joinSentences({faultText(game, move, before, later), betterText(game, move, before)}));
    }
    const QString merit = commentaryOf(game).merit(move.played, before);
    const QString rank = move.played.winIn < 0 ? Tr::tr("The game was lost already, against best play.")
                         : move.isOnlyMove()   ? Tr::tr("Every other move was clearly worse.")
                         : !merit.isEmpty()    ? QString()
                         : move.cost > 0       ? Tr::tr("It gives up very little.")
                                               : Tr::tr("No better move was found.");
    return joinSentences({merit, commentaryOf(game).hindsight(move, later), rank});
}

} // namespace zhanqi
