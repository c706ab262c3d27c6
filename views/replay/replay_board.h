#pragma once

#include "core/session/replay_editor.h"
#include "core/session/replay_line.h"
#include "views/board/match_board.h"

namespace zhanqi {

/// The board of a replay. Playing on it makes a variation, and a right click puts a note on a point or takes it off, or
/// else marks a hidden piece.
class ReplayBoard : public MatchBoard {
    Q_OBJECT

public:
    /// What a right click puts on a point: the next letter or number that is free, a shape, or a text that it asks for.
    enum class Note { Triangle, Square, Circle, Cross, Letter, Number, Typed };

    /// Keeps the reference.
    explicit ReplayBoard(ReplayEditor& editor);

    /// The time allowed for acting out one step forward.
    void setPace(int milliseconds) { pace_ = milliseconds; }
    void setNote(Note note) { note_ = note; }
    /// Brings the next seat to the bottom.
    void turn();
    /// While it does, a click places nothing.
    void setPicksPoints(bool picks) { picksPoints_ = picks; }

signals:
    void pointPicked(zhanqi::Point point);

private:
    std::vector<Move> legalMoves() const override { return line_.legalMoves(); }
    std::optional<Reason> play(const Move& move) override { return editor_.play(move); }
    std::optional<Observation> observation() const override { return line_.observation(); }
    std::optional<Seat> seatToPlace() const override;
    void place(Point point) override;
    void rightClick(Point point) override;

    void askForLabel(Point point, const QString& old);
    void turnTo(Seat bottom);
    void showPlace(int fromPly);
    void showSigns();

    ReplayEditor& editor_;
    ReplayLine& line_ = editor_.line();
    Seat bottom_ = 0;
    Viewpoint viewpoint_;
    int pace_ = 0;
    Note note_ = Note::Letter;
    bool picksPoints_ = false;
};

} // namespace zhanqi
