#pragma once

#include "views/text/tr.h"

#include <QMouseEvent>
#include <QPainter>
#include <QWidget>

namespace zhanqi {

/// Each side's strength over a line of play. A click or a drag asks for that move.
class StrengthGraph : public QWidget {
    Q_OBJECT

public:
    struct Side {
        QColor colour;
        QString emblem;
    };

    StrengthGraph();

    /// `strengths` has an entry for the start and for each move, each with a value from 0 to 1 for each side, or with
    /// none. With neither these nor chances, the graph hides.
    void setCurves(std::vector<std::vector<double>> strengths, std::vector<Side> sides);
    struct Chance {
        int ply;
        double score;
        bool isMarked;
        bool isGood;
    };
    /// A review's curve for the seat with that name, in place of the strengths. Empty to go back to those. It follows
    /// setCurves.
    void setChances(std::vector<Chance> chances, const Text& seatName);
    void setCurrent(int ply);

signals:
    void plyChosen(int ply);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override { mousePressEvent(event); }

private:
    void paintTitle(QPainter& painter, const QString& title) const;
    void paintStrengths(QPainter& painter) const;
    void paintChances(QPainter& painter) const;
    qreal xOf(int ply) const { return plot().left() + plot().width() * ply / lastPly(); }
    QRectF plot() const { return QRectF(rect()).adjusted(6, 6, -13, -12); }
    int lastPly() const { return std::max(1, static_cast<int>(strengths_.size()) - 1); }

    std::vector<std::vector<double>> strengths_;
    std::vector<Side> sides_;
    std::vector<Chance> chances_;
    Text seatName_;
    int current_ = 0;
};

} // namespace zhanqi
