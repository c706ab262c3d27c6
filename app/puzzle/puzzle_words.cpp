#include "app/puzzle/puzzle_words.h"

#include "core/puzzle/blunders.h"
#include "views/game/advice_text.h"
#include "views/game/narration.h"
#include "views/text/tr.h"

namespace zhanqi {
namespace {

/// The clues to the piece that settles a question, and the battles of any hidden piece that it fought.
QString cluesText(const GameLook& look, const PuzzleSession& session) {
    const Observation known = session.observation();
    const PieceId piece = known.snapshot.pieceAt(session.question()->telltale());
    const std::vector<Deduction> deductions = look.game().deduce(known);
    const Deduction& deduction = *std::ranges::find(deductions, piece, &Deduction::piece);
    QStringList lines = clueLines(look, known, deduction);
    if (!session.question()->asksForKind()) {
        lines.prepend(Tr::tr("The piece on %1:")
                          .arg(QString::fromStdString(look.game().pointName(session.question()->telltale()))));
    }
    for (const Clue& clue : deduction.clues) {
        if (clue.other == kNoPiece || known.snapshot.pieces[clue.other].kind != kHiddenKind) {
            continue;
        }
        for (int ply = 1; ply < clue.ply; ++ply) {
            const auto* battle = known.history[ply - 1].find<Battle>();
            if (battle != nullptr && (battle->attacker == clue.other || battle->defender == clue.other)) {
                lines += "• " + Tr::tr("The piece that it beat on move %1 had fought on move %2: %3")
                                    .arg(clue.ply)
                                    .arg(ply)
                                    .arg(narrateBattle(look, known.history[ply - 1], known.snapshot));
            }
        }
    }
    return lines.join('\n');
}

QString answerText(const GameLook& look, const Question& question) {
    return Tr::tr("The %1 is on %2.")
        .arg(look.pieceName(question.kind), QString::fromStdString(look.game().pointName(question.point)));
}

QString hintText(const GameLook& look, const PuzzleSession& session) {
    const std::optional<Question>& question = session.question();
    switch (session.hint()) {
    case PuzzleSession::Hint::None: break;
    case PuzzleSession::Hint::Idea:
        return session.theme() == kBlunderTheme ? Tr::tr("Look at the other side's threats first, then at your own.")
                                                : look.puzzleText()->hint(session.theme(), session.length());
    case PuzzleSession::Hint::Place:
        if (question) {
            return cluesText(look, session);
        }
        return look.gesture() == Gesture::Place ? Tr::tr("The move is inside the frame.")
                                                : Tr::tr("Move the ringed piece.");
    case PuzzleSession::Hint::Answer: return question ? answerText(look, *question) : Tr::tr("Play the move shown.");
    }
    if (session.hasBegun()) {
        return Tr::tr("Correct. Keep going.");
    }
    QStringList lines{question ? Tr::tr("Point at a piece to see its history.") : Tr::tr("Your move")};
    if (!session.hasSlipped() && session.theme() != kBlunderTheme) {
        lines += Tr::tr("A hint or a wrong try lowers your puzzle rating.");
    }
    return lines.join('\n');
}

QString failureText(const GameLook& look, const PuzzleSession& session) {
    if (session.question()) {
        return Tr::tr("No, that does not fit what has happened. Try again.");
    }
    return joinSentences(
        {Tr::tr("Not quite."), session.theme() == kBlunderTheme
                                   ? Tr::tr("There is a clearly better move.")
                                   : look.puzzleText()->failure(session.theme(), session.wasAnswered())});
}

} // namespace

QString gradeName(Puzzle::Grade grade) {
    return std::array{Tr::later("Easy"), Tr::later("Medium"), Tr::later("Hard")}[static_cast<int>(grade)]();
}

QString themeName(const Game& game, std::string_view theme) {
    return theme == kBlunderTheme ? Tr::tr("One of your blunders") : lookOf(game).puzzleText()->themeName(theme);
}

QString puzzleReport(const PuzzleSession& session) {
    const GameLook& look = lookOf(*session.header().game);
    switch (session.state()) {
    case PuzzleSession::State::SolversTurn: return hintText(look, session);
    case PuzzleSession::State::Busy: return {};
    case PuzzleSession::State::Refuted: return failureText(look, session);
    case PuzzleSession::State::Solved: break;
    }
    const QString praise = session.wasHinted()    ? Tr::tr("Correct, with a hint.")
                           : session.hasSlipped() ? Tr::tr("Correct, this time.")
                                                  : Tr::tr("Solved!");
    return session.question()
               ? joinSentences({praise, answerText(look, *session.question())}) + '\n' + cluesText(look, session)
               : praise;
}

} // namespace zhanqi
