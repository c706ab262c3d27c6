#pragma once

#include "views/board/board_view.h"
#include "views/formation/formation_draft.h"

namespace zhanqi {

/// A board on which the bottom seat's draft is edited: swap two pieces, take one from the tray, or put one back.
class FormationBoard : public BoardView, private BoardInput {
    Q_OBJECT

public:
    explicit FormationBoard(FormationDraft& draft);

    /// `seats` are all that are on the board; the others stand face down. Reset the draft for this game afterwards.
    void setUp(const GameLook& look, const Framing& framing, const std::vector<Seat>& seats);
    /// With points named as on this board.
    std::vector<Reason> advice() const;

signals:
    void refused(const zhanqi::Reason& reason);

private:
    std::optional<std::vector<Destination>> pickUp(const Grip& grip) override;
    bool drop(const Grip& grip, Point to) override;
    bool dropOnTray(const Grip& grip) override;
    void rightClick(Point point) override;

    /// -1 for a point that is not one of the seat's places.
    int placeOf(Point point) const;
    Kind kindOf(const Grip& grip) const;
    std::optional<Reason> objection(const Grip& grip, Point to) const;
    void showDraft();

    FormationDraft& draft_;
    const GameLook* look_ = nullptr;
    Seat seat_ = 0;
    std::vector<Seat> seats_;
    std::string rules_;
    std::vector<Point> places_;
};

} // namespace zhanqi
