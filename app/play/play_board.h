#pragma once

#include "app/play/game_session.h"
#include "views/board/match_board.h"

namespace zhanqi {

/// The board of a running game: it shows the session, and takes the person's moves and guesses.
class PlayBoard : public MatchBoard {
    Q_OBJECT

public:
    PlayBoard();

    /// The session must outlive its use here.
    void setSession(GameSession& session);
    void setPace(int milliseconds) { pace_ = milliseconds; }

private:
    std::vector<Move> legalMoves() const override { return session_->legalMoves(); }
    std::optional<Reason> play(const Move& move) override { return session_->play(move); }
    std::optional<Observation> observation() const override { return session_->observation(); }
    bool offerOtherWays(Point from, Point to) override;
    std::optional<std::vector<Move>> pickUp(const Grip& grip) override;
    bool drop(const Grip& grip, Point to) override;
    std::optional<Seat> seatToPlace() const override;
    void place(Point point) override;
    void rightClick(Point point) override;

    const GameLook& look() const { return lookOf(*session_->header().game); }
    void showPly();
    void showAll();
    void showSigns();
    void showResult();
    Banner resultBanner() const;

    GameSession* session_ = nullptr;
    Seat bottom_ = kNoSeat;
    int pace_ = 0;
    bool wasPaused_ = false;
    /// While the person's own move is played: it has been carried there already, and needs no journey.
    bool dropping_ = false;
    /// The result gives way at a click or after a while, so that the pieces beneath it can be seen.
    QTimer resultOnShow_;
};

} // namespace zhanqi
