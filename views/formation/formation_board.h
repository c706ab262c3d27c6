#pragma once

#include "core/army/army_set_up.h"
#include "views/board/board_view.h"
#include "views/formation/formation_draft.h"

namespace zhanqi {

/// A board on which the bottom seat's draft is edited: swap two pieces, take one from the tray, or put one back.
class FormationBoard : public BoardView, private BoardInput {
    Q_OBJECT

public:
    /// Keeps the references.
    FormationBoard(const GameLook& look, const ArmySetUp& setUp, FormationDraft& draft);

    /// `start` is the match as the bottom seat will first see it, if there is one. The other armies stand face down,
    /// but for a partner's that it shows. Reset the draft afterwards.
    void setUp(const Framing& framing, const Snapshot& start = {});
    /// With points named as on this board.
    std::vector<Reason> advice() const;

signals:
    void refused(const zhanqi::Reason& reason);

private:
    std::optional<std::vector<Move>> pickUp(const Grip& grip) override;
    bool drop(const Grip& grip, Point to) override;
    bool dropOnTray(const Grip& grip) override;
    void rightClick(Point point) override;

    /// -1 for a point that is not one of the seat's places.
    int placeOf(Point point) const;
    Kind kindOf(const Grip& grip) const;
    std::optional<Reason> objection(const Grip& grip, Point to) const;
    Snapshot arrangement() const;
    void showDraft();

    const GameLook& look_;
    const ArmySetUp& setUp_;
    FormationDraft& draft_;
    Seat seat_ = 0;
    Snapshot start_;
    std::string rules_;
    std::vector<Point> places_;
};

} // namespace zhanqi
