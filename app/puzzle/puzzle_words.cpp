#include "app/puzzle/puzzle_words.h"

#include "core/puzzle/exercises.h"
#include "views/game/deduction_text.h"
#include "views/game/narration.h"
#include "views/text/advice_text.h"
#include "views/text/tr.h"

namespace zhanqi {
namespace {

/// The clues to the piece that settles a question.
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
    return lines.join('\n');
}

QString answerText(const GameLook& look, const Question& question) {
    return Tr::tr("The %1 is on %2.")
        .arg(look.pieceName(question.kind), QString::fromStdString(look.game().pointName(question.point)));
}

QString adviceOn(const Game& game, const ReviewedMove& mistake) {
    const Commentary::Theme* theme = commentaryOf(game).theme(mistake.theme);
    return theme != nullptr ? theme->advice() : Tr::tr("Look at the other side's threats first, then at your own.");
}

QString hintText(const GameLook& look, const PuzzleSession& session) {
    const std::optional<Question>& question = session.question();
    switch (session.hint()) {
    case PuzzleSession::Hint::None: break;
    case PuzzleSession::Hint::Idea:
        return session.theme() == kMistakeTheme ? adviceOn(look.game(), *session.mistake())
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
    if (!session.hasSlipped() && session.theme() != kMistakeTheme) {
        lines += Tr::tr("A hint or a wrong try lowers your puzzle rating.");
    }
    return lines.join('\n');
}

QString failureText(const GameLook& look, const PuzzleSession& session) {
    if (session.question()) {
        return Tr::tr("No, that does not fit what has happened. Try again.");
    }
    const Snapshot before = session.viewBeforeMove();
    return joinSentences(
        {Tr::tr("Not quite."), session.mistake() ? faultText(look.game(), session.review().value(), before, before)
                                                 : look.puzzleText()->failure(session.theme(), session.wasAnswered())});
}

} // namespace

QString gradeName(Puzzle::Grade grade) {
    return std::array{Tr::later("Easy"), Tr::later("Medium"), Tr::later("Hard")}[static_cast<int>(grade)]();
}

QString themeName(const Game& game, std::string_view theme) {
    return theme == kMistakeTheme ? Tr::tr("One of your mistakes") : lookOf(game).puzzleText()->themeName(theme);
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
    if (session.question()) {
        return joinSentences({praise, answerText(look, *session.question())}) + '\n' + cluesText(look, session);
    }
    const std::optional<ReviewedMove>& move = session.review();
    return joinSentences(
        {praise, move ? commentaryOf(look.game()).merit(move->played, session.viewBeforeMove()) : QString()});
}

} // namespace zhanqi
