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

    /// What a game's panel offers about one point, under a title.
    struct PointCommands {
        QString title;
        std::vector<std::pair<QString, std::function<void()>>> commands;
    };
    /// A right click offers them, beside any marks. It holds until the next session.
    void setPointCommands(std::function<PointCommands(Point)> commands) { pointCommands_ = std::move(commands); }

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
    void rightClick(Point point) override;
    bool type(Point point, const QKeyEvent& key) override;

    const GameLook& look() const { return lookOf(*session_->header().game); }
    bool takesMoves() const { return !session_->isPaused() && !session_->isOver() && !lookBack_.isActive(); }
    void showPly();
    void showAll();
    void showLookBack(bool isStep);
    void dismissResult();
    /// Where the hidden piece on that point started; kNoPoint if there is none.
    Point hiddenOrigin(Point point) const;
    void showSigns();
    void showMarks();
    void showResult();
    Banner resultBanner() const;

    LookBack& lookBack_;
    GameSession* session_ = nullptr;
    std::function<PointCommands(Point)> pointCommands_;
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
