#pragma once

#include "core/library/formation_explorer.h"

#include <QWidget>

namespace zhanqi {

/// A heat map for each kind of piece: on which places of its owner's area it stood, in how many armies of a hundred.
class PlacementMaps : public QWidget {
public:
    void setReport(const Game& game, const FormationReport& report);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintMap(QPainter& painter, const QRectF& rect, Kind kind) const;

    const Game* game_ = nullptr;
    int armies_ = 0;
    std::map<Kind, std::vector<int>> placements_;
    /// Of each place, in cells from the top left.
    std::vector<QRectF> cells_;
    QSizeF grid_;
};

} // namespace zhanqi
