#pragma once

#include "core/session/replay_line.h"
#include "views/text/tr.h"

#include <QMouseEvent>
#include <QPainter>
#include <QWidget>

namespace zhanqi {

/// Each side's strength, or one seat's chances, over a line of play. A click or a drag asks for that move.
class StrengthGraph : public QWidget {
    Q_OBJECT

public:
    /// The height is before scaling.
    explicit StrengthGraph(int height = 44);

    /// Takes the charted seat's chances where the line has a review, and otherwise the strengths. With neither, it
    /// hides.
    void setLine(const ReplayLine& line);
    /// The strengths alone, from a view of the start and one after each move.
    void setViews(const MatchHeader& match, std::span<const Snapshot* const> views);
    void setCurrent(int ply);

signals:
    void plyChosen(int ply);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override { mousePressEvent(event); }

private:
    struct Side {
        QColor colour;
        QString emblem;
    };
    struct Chance {
        int ply;
        double score;
        bool isMarked;
        bool isGood;
    };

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
    Text title_;
    int current_ = 0;
};

} // namespace zhanqi
