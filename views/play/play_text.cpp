#include "views/play/play_text.h"

#include "views/game/narration.h"

namespace zhanqi {
namespace {

StatusText::Task taskIn(const GameSession& session) {
    if (!session.isPersonsTurn()) {
        return session.history().empty() ? StatusText::Task::Wait : StatusText::Task::Watch;
    }
    const std::vector<Move> moves = session.legalMoves();
    return !moves.empty() && moves.front().isChoice() ? StatusText::Task::Choose : StatusText::Task::Move;
}

} // namespace

QString promptText(const GameSession& session) {
    const GameLook& look = lookOf(*session.header().game);
    const StatusText& status = look.status();
    const Snapshot view = session.view();
    if (view.outcome) {
        return resultText(look, view);
    }
    if (session.isPaused() || session.isConcealed()) {
        return Tr::tr("Paused");
    }
    if (session.isPersonDefeated()) {
        const QString own = status.afterLastTurn(view, session.person());
        return session.isJumping() ? own + '\n' + Tr::tr("Finishing the game…") : own;
    }
    if (QString alarm = status.alarm(view, view.turn); session.isPersonsTurn() && !alarm.isEmpty()) {
        return alarm;
    }
    return session.isPersonsTurn() && session.header().people().size() == 1 ? Tr::tr("Your move")
                                                                            : turnText(look, view);
}

QString guidance(const GameSession& session) {
    if (session.isConcealed()) {
        return Tr::tr("In a rated game the board is hidden while the clock is stopped.");
    }
    if (session.isOver()) {
        return verdictOn(session);
    }
    return lookOf(*session.header().game).status().instruction(session.view(), taskIn(session));
}

QString marksVerdict(const Game& game, const Snapshot& end, const Marks& marks) {
    int judged = 0;
    int right = 0;
    for (const SeenPiece& piece : end.pieces) {
        const auto mark = marks.find(piece.origin);
        if (mark == marks.end() || piece.kind == kHiddenKind) {
            continue;
        }
        if (const std::optional<bool> isRight = game.info().isMarkRight(mark->second, piece.kind)) {
            ++judged;
            right += *isRight ? 1 : 0;
        }
    }
    return judged == 0 ? QString() : Tr::tr("Your marks: %1 of %2 were right.").arg(right).arg(judged);
}

QString verdictOn(const GameSession& session) {
    if (session.history().empty()) {
        return {};
    }
    const GameLook& look = lookOf(*session.header().game);
    const Snapshot end = session.view();
    const Ply& last = session.history().back();
    return session.header().isLossOnTime(last, end) ? lossOnTimeText(look, last) : endingText(look, last, end);
}

} // namespace zhanqi
