#include "views/game/advice_text.h"

#include "views/game/narration.h"

namespace zhanqi {
namespace {

constexpr int kOddsToALine = 3;

QString listOf(const GameLook& look, const std::string& kinds) {
    QStringList names;
    for (const Kind kind : kinds) {
        names += look.pieceName(kind);
    }
    return names.join(Tr::tr(", ", "between the items of a list"));
}

QString clueText(const GameLook& look, const Observation& known, const Clue& clue) {
    const std::optional<Clue::Type> type = clue.type.as<Clue::Type>();
    if (!type) {
        return look.narrator().clue(clue);
    }
    QString other;
    if (clue.other != kNoPiece) {
        const SeenPiece& piece = known.snapshot.pieces[clue.other];
        other = piece.seat == known.seat ? Tr::tr("your %1").arg(look.pieceName(piece.kind))
                                         : ownedName(look, known.snapshot, clue.other);
    }
    const QString ply = QString::number(clue.ply);
    const QString kinds = listOf(look, clue.kinds);
    switch (*type) {
    case Clue::Type::SetUp: return Tr::tr("From where it started, it cannot be: %1").arg(kinds);
    case Clue::Type::Moved: return Tr::tr("It moved on move %1, so it cannot be: %2").arg(ply, kinds);
    case Clue::Type::Route: return Tr::tr("Move %1 could only have been made by: %2").arg(ply, kinds);
    case Clue::Type::Beat: return Tr::tr("It beat %1 on move %2").arg(other, ply);
    case Clue::Type::Repelled: return Tr::tr("On move %2, %1 attacked it and lost").arg(other, ply);
    case Clue::Type::Counted: break;
    }
    return Tr::tr("Accounted for elsewhere: %1").arg(kinds);
}

/// The winner's own moves, as players count them.
int movesToGo(const Appraisal& appraisal) {
    return (std::abs(appraisal.winIn) + 1) / 2;
}

} // namespace

QString adviceText(const GameLook& look, const Appraisal& appraisal, const Snapshot& seen) {
    const QString why = look.narrator().reason(appraisal, seen);
    return Tr::tr("%1. %2", "a move, and why")
        .arg(proposalName(look, appraisal, seen), why.isEmpty() ? Tr::tr("It improves the position.") : why);
}

QString verdictText(const Appraisal& appraisal) {
    if (appraisal.winIn == 0) {
        return QString("%1%").arg(qRound(100 * appraisal.score));
    }
    return (appraisal.winIn > 0 ? Tr::tr("win in %1") : Tr::tr("loss in %1")).arg(movesToGo(appraisal));
}

QString shortVerdict(const Appraisal& appraisal) {
    // Another program's move comes with no line and no score.
    if (appraisal.line.empty()) {
        return "!";
    }
    if (appraisal.winIn == 0) {
        return verdictText(appraisal);
    }
    return (appraisal.winIn > 0 ? Tr::tr("W%1", "win in") : Tr::tr("L%1", "loss in")).arg(movesToGo(appraisal));
}

QString markText(const ReviewedMove& move) {
    if (move.isMistake()) {
        return move.isBlunder() ? Tr::tr("Blunder") : Tr::tr("Mistake");
    }
    return move.isGood() ? Tr::tr("Good move") : Tr::tr("Turning point");
}

QString reviewText(const GameLook& look, const ReviewedMove& move, const Snapshot& seen) {
    const Narrator& narrator = look.narrator();
    if (move.isMistake()) {
        const QString left = move.played.winIn == 0
                                 ? Tr::tr("chance of winning down to %1").arg(verdictText(move.played))
                                 : verdictText(move.played);
        return joinSentences(
            {Tr::tr("%1: %2.", "a mistake, and its cost").arg(markText(move), left), narrator.fault(move, seen),
             Tr::tr("Better was %1 (%2).").arg(proposalName(look, move.best, seen), verdictText(move.best)),
             narrator.reason(move.best, seen)});
    }
    const QString swing = Tr::tr("%1: over the next round, the chance of winning went from %2% to %3%.")
                              .arg(markText(move))
                              .arg(qRound(100 * move.best.score))
                              .arg(qRound(100 * move.turnedTo.value_or(0)));
    return joinSentences({swing, move.isGood() ? narrator.reason(move.played, seen) : QString()});
}

QString deductionText(const GameLook& look, const Observation& known, const Deduction& deduction) {
    QStringList lines;
    for (int at = 0; at < std::ssize(deduction.odds); ++at) {
        const auto [kind, chance] = deduction.odds[at];
        const int percent = std::min(qRound(100 * chance), deduction.odds.size() > 1 ? 99 : 100);
        const QString entry =
            QString("%1 (%2%)").arg(look.pieceName(kind), percent == 0 ? "<1" : QString::number(percent));
        if (at % kOddsToALine == 0) {
            lines += entry;
        } else {
            lines.last() += "   " + entry;
        }
    }
    return (lines + clueLines(look, known, deduction)).join('\n');
}

QStringList clueLines(const GameLook& look, const Observation& known, const Deduction& deduction) {
    QStringList lines;
    for (const Clue& clue : deduction.clues) {
        lines += "• " + clueText(look, known, clue);
    }
    return lines;
}

} // namespace zhanqi
