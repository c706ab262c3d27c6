#pragma once

#include "app/puzzle/puzzle_session.h"
#include "views/board/match_board.h"

namespace zhanqi {

/// The board of a puzzle: it shows the session and its hints, and takes the solver's moves and pointing.
class PuzzleBoard : public MatchBoard {
    Q_OBJECT

public:
    PuzzleBoard();

    /// The session must outlive its use here.
    void setSession(PuzzleSession& session);
    /// An empty board, which takes no input.
    void showNone(const GameLook& look);
    /// Shows the game as it stood after so many plies. Any click on the board comes back from there.
    void lookBack(int plies, const Snapshot& seen);

private:
    std::vector<Move> legalMoves() const override {
        return session_ != nullptr ? session_->legalMoves() : std::vector<Move>();
    }
    std::optional<Reason> play(const Move& move) override { return session_->play(move); }
    std::optional<std::vector<Move>> pickUp(const Grip& grip) override;
    std::optional<Seat> seatToPlace() const override;
    void place(Point point) override;

    void showAll();
    void showSigns();
    /// Whether the click in hand has only brought back the puzzle's position, and so means nothing more.
    bool isClickSpent() { return std::exchange(isClickSpent_, false); }

    PuzzleSession* session_ = nullptr;
    bool isLookingBack_ = false;
    bool isClickSpent_ = false;
};

} // namespace zhanqi
