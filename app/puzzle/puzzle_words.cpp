#include "app/puzzle/puzzle_words.h"

#include "core/puzzle/exercises.h"
#include "views/game/deduction_text.h"
#include "views/game/narration.h"
#include "views/game/status_text.h"
#include "views/style/limited_edits.h"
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
    case PuzzleSession::Hint::Answer:
        if (question) {
            return answerText(look, *question);
        }
        return session.rightMove()->namesPoint() ? Tr::tr("Play the move shown.")
                                                 : Tr::tr("Choose “%1”.").arg(moveName(look, *session.rightMove()));
    }
    const QString due = look.status().instruction(session.view(), StatusText::Task::Watch);
    if (session.hasBegun()) {
        return joinParts({Tr::tr("Correct. Keep going."), session.isListed() ? due : QString()}, "\n");
    }
    QStringList lines{question                               ? Tr::tr("Point at a piece to see its history.")
                      : session.isListed() && !due.isEmpty() ? due
                                                             : Tr::tr("Your move")};
    if (!session.hasSlipped() && session.theme() != kMistakeTheme && !session.isListed()) {
        lines += Tr::tr("A hint or a wrong try lowers your puzzle rating.");
    }
    return lines.join('\n');
}

QString failureText(const GameLook& look, const PuzzleSession& session) {
    if (session.question()) {
        return Tr::tr("No, that does not fit what has happened. Try again.");
    }
    if (session.theme() == kDrillTheme) {
        return Tr::tr("That is not in your repertoire.");
    }
    if (session.theme() == kProblemTheme) {
        const bool wins = session.review() && session.review()->played.winIn > 0;
        return wins ? Tr::tr("That wins too, but there is a quicker way.") : Tr::tr("That is not the solution.");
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

QString taskText(const Puzzle& puzzle) {
    const GameLook& look = lookOf(*puzzle.match.game);
    const Referee referee = puzzle.match.refereeAtEnd();
    const Snapshot seen = referee.snapshot(referee.turn());
    if (puzzle.mistake) {
        return Tr::tr("Your move here was a mistake: %1. Find a better one.")
            .arg(commentaryOf(look.game()).proposal(puzzle.mistake->played, seen));
    }
    if (puzzle.theme == kDrillTheme) {
        return Tr::tr("Play the moves of your repertoire. Your side: %1.")
            .arg(look.playerName(seen.actor, puzzle.match.start.options));
    }
    if (puzzle.theme == kProblemTheme) {
        const QString caption = QString::fromStdString(puzzle.caption).left(kLongestName).simplified();
        return joinSentences({Tr::tr("%1 to play.").arg(look.seatName(seen.turn)), caption});
    }
    return look.puzzleText()->task(puzzle.theme, puzzle.length, seen.turn);
}

QString themeName(const Game& game, std::string_view theme) {
    if (theme == kProblemTheme || theme == kDrillTheme) {
        return theme == kDrillTheme ? Tr::tr("Repertoire") : Tr::tr("Problem");
    }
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
