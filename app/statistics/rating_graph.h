#pragma once

#include "core/storage/rating_log.h"

#include <QMouseEvent>
#include <QPaintEvent>
#include <QPainter>
#include <QWidget>

namespace zhanqi {

/// A rating from result to result, inside the band of its doubt, with dates beneath.
class RatingGraph : public QWidget {
    Q_OBJECT

public:
    /// A rating to compare with, drawn as a line.
    struct Landmark {
        double rating = 0;
        QString name;
    };

    RatingGraph();

    /// `whenEmpty` shows while there are no entries.
    void setEntries(std::vector<RatingLog::Entry> entries, std::vector<Landmark> landmarks, const QString& whenEmpty);

signals:
    /// The point of a game was clicked.
    void fileChosen(const QString& file);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    QRectF plot() const;
    QPointF positionOf(std::size_t index, double rating) const;
    /// Null if the position is over none.
    const RatingLog::Entry* entryAt(QPointF position) const;
    void paintScale(QPainter& painter) const;
    void paintCurve(QPainter& painter) const;

    std::vector<RatingLog::Entry> entries_;
    std::vector<Landmark> landmarks_;
    QString whenEmpty_;
    double lowest_ = 0;
    double highest_ = 0;
};

} // namespace zhanqi
