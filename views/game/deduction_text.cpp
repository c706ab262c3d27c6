#include "views/game/deduction_text.h"

#include "views/game/narration.h"

namespace zhanqi {
namespace {

constexpr int kOddsToALine = 3;

QString listOf(const GameLook& look, const std::string& kinds) {
    QStringList names;
    for (const Kind kind : kinds) {
        names += look.pieceName(kind);
    }
    return listText(names);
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
    case Clue::Type::Traded: return Tr::tr("It fell together with %1 on move %2").arg(other, ply);
    case Clue::Type::Fell: return Tr::tr("It fell to %1 on move %2").arg(other, ply);
    case Clue::Type::TakenBy: {
        const Point origin = known.snapshot.pieces[clue.other].origin;
        return origin == kNoPoint ? Tr::tr("Another piece is: %1").arg(kinds)
                                  : Tr::tr("The piece that started on %1 is: %2")
                                        .arg(QString::fromStdString(look.game().pointName(origin)), kinds);
    }
    case Clue::Type::Counted: break;
    }
    return Tr::tr("Accounted for elsewhere: %1").arg(kinds);
}

void addChain(const GameLook& look, const Observation& known, const std::vector<Clue>& clues, int depth,
              QStringList& lines) {
    for (const Clue& clue : clues) {
        QString text = clueText(look, known, clue);
        if (clue.ply > 0 && !clue.because.empty()) {
            const QString wording = clue.kinds.size() == 1
                                        ? Tr::tr("%1. That one was: %2", "a clue, and what its other piece was")
                                        : Tr::tr("%1. That was one of: %2", "a clue, and what its other piece was");
            text = wording.arg(text, listOf(look, clue.kinds));
        }
        lines += QString(3 * depth, QChar::Nbsp) + (depth == 0 ? "• " : "– ") + text;
        addChain(look, known, clue.because, depth + 1, lines);
    }
}

} // namespace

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
    for (const Clue& clue : deduction.clues) {
        lines += "• " + clueText(look, known, clue);
    }
    return lines.join('\n');
}

QStringList clueLines(const GameLook& look, const Observation& known, const Deduction& deduction) {
    QStringList lines;
    addChain(look, known, deduction.clues, 0, lines);
    return lines;
}

} // namespace zhanqi
