#pragma once

#include "app/play/game_session.h"
#include "views/board/board_view.h"

namespace zhanqi {

/// The board of a running game: it shows the session, and takes the person's moves and guesses.
class PlayBoard : public BoardView, private BoardInput {
    Q_OBJECT

public:
    PlayBoard();

    /// The session must outlive its use here.
    void setSession(GameSession& session);
    void setPace(int milliseconds) { pace_ = milliseconds; }

signals:
    void refused(const zhanqi::Reason& reason);

private:
    std::optional<std::vector<Point>> pickUp(const Grip& grip) override;
    bool drop(const Grip& grip, Point to) override;
    std::optional<Seat> stoneToPlace() const override;
    void place(Point point) override;
    void rightClick(Point point, QPoint screenPosition) override;

    const GameLook& look() const { return lookOf(session_->record().game()); }
    void showPly();
    void showAll();
    void showSigns();
    void showResult();

    GameSession* session_ = nullptr;
    int pace_ = 0;
    bool wasPaused_ = false;
    /// While the person's own move is played: it has been carried there already, and needs no journey.
    bool dropping_ = false;
    /// The result gives way after a while, so that the pieces beneath it can be seen.
    QTimer resultOnShow_;
};

} // namespace zhanqi
