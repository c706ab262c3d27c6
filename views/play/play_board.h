#pragma once

#include "core/session/look_back.h"
#include "views/board/match_board.h"

#include <QKeyEvent>

namespace zhanqi {

/// The board of a running game: it shows the session, and takes the person's moves and guesses.
class PlayBoard : public MatchBoard {
    Q_OBJECT

public:
    /// Keeps the reference, which must be given each session before the board is.
    explicit PlayBoard(LookBack& lookBack);

    /// The session must outlive its use here.
    void setSession(GameSession& session);

    /// A move has been played that the board has yet to finish acting out.
    bool isBehind() const;

signals:
    /// The board has acted out the next move. The session may be further on still.
    void plyShown();
    /// The result has given way to the board.
    void resultDismissed();

private:
    std::vector<Move> legalMoves() const override {
        return lookBack_.isActive() ? std::vector<Move>() : session_->legalMoves();
    }
    std::optional<Reason> play(const Move& move) override { return session_->play(move); }
    std::optional<Observation> observation() const override;
    std::optional<std::vector<Move>> pickUp(const Grip& grip) override;
    bool drop(const Grip& grip, Point to) override;
    std::optional<Seat> seatToPlace() const override;
    void place(Point point) override;
    void setMark(Point origin, Kind mark) override { session_->setGuess(origin, mark); }

    const GameLook& look() const { return lookOf(*session_->header().game); }
    bool takesMoves() const { return !session_->isPaused() && !session_->isOver() && !lookBack_.isActive(); }
    void showPly();
    void showAll();
    void showLookBack(bool isStep);
    void dismissResult();
    void showSigns();
    void showMarks();
    void showResult();
    Banner resultBanner() const;

    LookBack& lookBack_;
    GameSession* session_ = nullptr;
    /// Checking marks takes deduction, so it is done once for each position.
    std::pair<Marks, Snapshot> marksShown_;
    Seat bottom_ = kNoSeat;
    bool wasPaused_ = false;
    bool wasConcealed_ = false;
    /// The move that is being acted out has just been played, and is not one looked back on.
    bool isActingLive_ = false;
    /// While the person's own move is played: it has been carried there already, and needs no journey.
    bool dropping_ = false;
    /// The result gives way at a click or after a while, so that the pieces beneath it can be seen.
    QTimer resultOnShow_;
};

} // namespace zhanqi
