#include "app/statistics/rating_graph.h"

#include "views/game/rating_text.h"
#include "views/style/artwork.h"
#include "views/style/theme.h"

namespace zhanqi {

RatingGraph::RatingGraph() {
    setMouseTracking(true);
    setMinimumHeight(80);
}

void RatingGraph::setEntries(std::vector<RatingLog::Entry> entries, std::vector<Landmark> landmarks,
                             const QString& whenEmpty) {
    constexpr double kMargin = 120;
    entries_ = std::move(entries);
    landmarks_ = std::move(landmarks);
    whenEmpty_ = whenEmpty;
    // A newcomer sees all the landmarks, and anyone else their own curve.
    std::vector<double> values{Rating::kInitialValue};
    if (entries_.empty()) {
        std::ranges::transform(landmarks_, std::back_inserter(values), &Landmark::rating);
    } else {
        values.resize(entries_.size());
        std::ranges::transform(entries_, values.begin(),
                               [](const RatingLog::Entry& entry) { return entry.after.value; });
    }
    lowest_ = std::ranges::min(values) - kMargin;
    highest_ = std::ranges::max(values) + kMargin;
    setAccessibleName(entries_.empty() ? whenEmpty : ratingText(entries_.back().after));
    update();
}

QRectF RatingGraph::plot() const {
    return QRectF(rect()).adjusted(scaled(42), 6, -scaled(landmarks_.empty() ? 12 : 64), -scaled(20));
}

QPointF RatingGraph::positionOf(std::size_t index, double rating) const {
    const double across =
        entries_.size() < 2 ? 0.5 : static_cast<double>(index) / static_cast<double>(entries_.size() - 1);
    const double up = (std::clamp(rating, lowest_, highest_) - lowest_) / (highest_ - lowest_);
    return {plot().left() + across * plot().width(), plot().bottom() - up * plot().height()};
}

const RatingLog::Entry* RatingGraph::entryAt(QPointF position) const {
    if (entries_.empty() || !plot().adjusted(-8, 0, 8, 0).contains(position)) {
        return nullptr;
    }
    const double across = std::clamp((position.x() - plot().left()) / plot().width(), 0.0, 1.0);
    return &entries_[qRound(across * static_cast<double>(entries_.size() - 1))];
}

void RatingGraph::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    paintScale(painter);
    if (entries_.empty()) {
        const QRectF words = painter.boundingRect(plot(), Qt::AlignCenter | Qt::TextWordWrap, whenEmpty_);
        painter.fillRect(words.adjusted(-10, -8, 10, 8), theme().field);
        painter.setPen(theme().ink);
        painter.drawText(plot(), Qt::AlignCenter | Qt::TextWordWrap, whenEmpty_);
    } else {
        paintCurve(painter);
    }
}

void RatingGraph::paintScale(QPainter& painter) const {
    const int step = 100 * (1 + static_cast<int>((highest_ - lowest_) / 700));
    const QSizeF label(scaled(36), scaled(16));
    for (int rating = step * static_cast<int>(std::ceil(lowest_ / step)); rating < highest_; rating += step) {
        const qreal y = positionOf(0, rating).y();
        painter.setPen(QPen(withAlpha(theme().border, 110), 1));
        painter.drawLine(QLineF(plot().left(), y, plot().right(), y));
        paintText(painter, {{0, y - label.height() / 2}, label}, QString::number(rating), scaled(11), theme().faintInk,
                  Qt::AlignRight);
    }
    qreal lastNamed = height() + label.height();
    for (const Landmark& landmark : landmarks_) {
        if (landmark.rating > lowest_ && landmark.rating < highest_) {
            const qreal y = positionOf(0, landmark.rating).y();
            painter.setPen(QPen(theme().faintInk, 1, Qt::DashLine));
            painter.drawLine(QLineF(plot().left(), y, plot().right(), y));
            // In a low graph the names would run into each other.
            if (lastNamed - y < scaled(11)) {
                continue;
            }
            lastNamed = y;
            paintText(painter, {plot().right() + 8, y - label.height() / 2, 1.6 * label.width(), label.height()},
                      landmark.name, scaled(11), theme().faintInk, Qt::AlignLeft);
        }
    }
    painter.setFont(font());
}

void RatingGraph::paintCurve(QPainter& painter) const {
    constexpr std::size_t kMostDots = 80;
    QPolygonF curve;
    QPolygonF band;
    for (std::size_t at = 0; at < entries_.size(); ++at) {
        const Rating& rating = entries_[at].after;
        curve += positionOf(at, rating.value);
        band.prepend(positionOf(at, rating.value - rating.deviation));
        band += positionOf(at, rating.value + rating.deviation);
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(theme().accent, 36));
    painter.drawPolygon(band);
    painter.setPen(QPen(theme().accent, 2.4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(curve);
    for (std::size_t at = 0; at < entries_.size() && entries_.size() <= kMostDots; ++at) {
        // A loss is hollow.
        painter.setBrush(entries_[at].change < 0 ? theme().field : theme().accent);
        painter.drawEllipse(curve[static_cast<qsizetype>(at)], 3.4, 3.4);
    }
    // The first day is named only if it is another than the last.
    const bool isOneDay = entries_.front().date.toLocalTime().date() == entries_.back().date.toLocalTime().date();
    const QRectF dates(plot().left(), plot().bottom() + 3, plot().width(), scaled(16));
    for (const auto& [entry, side] : {std::pair(entries_.front(), Qt::AlignLeft), {entries_.back(), Qt::AlignRight}}) {
        if (side == Qt::AlignLeft && isOneDay) {
            continue;
        }
        paintText(painter, dates, entry.date.toLocalTime().toString("yyyy-MM-dd"), scaled(11), theme().faintInk, side);
    }
}

void RatingGraph::mouseMoveEvent(QMouseEvent* event) {
    const RatingLog::Entry* entry = entryAt(event->position());
    setCursor(entry != nullptr && !entry->file.isEmpty() ? Qt::PointingHandCursor : Qt::ArrowCursor);
    setToolTip(entry == nullptr ? QString()
                                : QString("%1  %2 (%3)")
                                      .arg(entry->date.toLocalTime().toString("yyyy-MM-dd HH:mm"),
                                           ratingText(entry->after), changeText(entry->change)));
}

void RatingGraph::mousePressEvent(QMouseEvent* event) {
    if (const RatingLog::Entry* entry = entryAt(event->position()); entry != nullptr && !entry->file.isEmpty()) {
        emit fileChosen(entry->file);
    }
}

} // namespace zhanqi
