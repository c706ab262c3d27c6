#pragma once

#include "app/replay/replay_document.h"
#include "views/board/board_view.h"

namespace zhanqi {

/// The board of a replay. Playing on it makes a variation, and a right click labels a point.
class ReplayBoard : public BoardView, private BoardInput {
    Q_OBJECT

public:
    ReplayBoard();

    /// The document must outlive its use here.
    void setDocument(ReplayDocument& document);
    /// The time allowed for acting out one step forward.
    void setPace(int milliseconds) { pace_ = milliseconds; }
    /// Brings the next seat to the bottom.
    void turn();

signals:
    void refused(const zhanqi::Reason& reason);

private:
    std::optional<std::vector<Point>> pickUp(const Grip& grip) override;
    bool drop(const Grip& grip, Point to) override;
    std::optional<Seat> stoneToPlace() const override;
    void place(Point point) override;
    void rightClick(Point point, QPoint screenPosition) override;

    void turnTo(Seat bottom);
    void showPlace(int fromPly);
    void showSigns();

    ReplayDocument* document_ = nullptr;
    Seat bottom_ = 0;
    Viewpoint viewpoint_;
    int pace_ = 0;
};

} // namespace zhanqi
