#include "views/panels/strength_graph.h"

#include "views/board/signs.h"
#include "views/game/game_look.h"
#include "views/style/appearance.h"
#include "views/style/artwork.h"
#include "views/style/theme.h"

#include <QMouseEvent>

namespace zhanqi {

StrengthGraph::StrengthGraph(int height) {
    whenRestyled(this, [this, height] { setFixedHeight(scaled(height)); });
    setCursor(Qt::PointingHandCursor);
}

void StrengthGraph::setViews(const MatchHeader& match, std::span<const Snapshot* const> views) {
    const GameLook& look = lookOf(*match.game);
    strengths_.clear();
    for (const Snapshot* view : views) {
        const std::vector<double> scores = look.status().standings(*view).scores;
        strengths_.push_back(scores.empty() ? match.game->strengths(*view) : scores);
    }
    title_ = [&look, first = *views.front()] {
        return look.status().standings(first).headings.value(0, Tr::tr("Army strength"));
    };
    sides_.assign(views.front()->sideCount(), {});
    for (const Seat seat : match.seats) {
        if (Side& side = sides_[views.front()->seats[seat].side]; !side.colour.isValid()) {
            side = {seatColours(*match.game, match.players)[seat], look.emblem(seat)};
        }
    }
    update();
}

void StrengthGraph::setLine(const ReplayLine& line) {
    const MatchHeader match = line.header();
    const GameLook& look = lookOf(*match.game);
    std::vector<const Snapshot*> views;
    for (int ply = 0; ply <= line.length(); ++ply) {
        views.push_back(line.snapshotAt(ply).get());
    }
    setViews(match, views);
    chances_.clear();
    const Seat charted = line.chartedSeat();
    // Another seat's chance tells of ours only if it is the one enemy, and knew what we knew.
    const bool isZeroSum = !match.hidesPieces && match.seats.size() == 2;
    for (int ply = 1; ply <= line.length() && !line.isResultWithheld(); ++ply) {
        const auto turn = std::ranges::find(line.turningPoints(), ply, &TurningPoint::ply);
        const ReviewedMove* move = line.reviewAt(ply);
        if (turn != line.turningPoints().end()) {
            chances_.push_back({ply, turn->to, true, turn->to > turn->from});
        } else if (move != nullptr && move->seat == charted) {
            chances_.push_back({ply, move->played.score, move->isMarked(), move->isOnlyMove()});
        } else if (move != nullptr && isZeroSum) {
            chances_.push_back({ply, 1 - move->played.score, move->isMistake(), true});
        }
    }
    seatName_ = [&look, seen = line.snapshotAt(0), charted] { return look.seatLabel(*seen, charted); };
    setVisible(!chances_.empty() || (!strengths_.front().empty() && !line.isResultWithheld()));
    update();
}

void StrengthGraph::setCurrent(int ply) {
    current_ = ply;
    update();
}

void StrengthGraph::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme().border);
    painter.setBrush(theme().field);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
    if (chances_.empty()) {
        paintStrengths(painter);
    } else {
        paintChances(painter);
    }
    painter.setPen(QPen(theme().ink, 1));
    painter.drawLine(QLineF(xOf(current_), 2, xOf(current_), plot().bottom() + 2));
}

void StrengthGraph::paintTitle(QPainter& painter, const QString& title) const {
    const QRectF line(plot().left() + 2, height() - scaled(14), plot().width(), scaled(13));
    paintText(painter, line, title, scaled(10), theme().faintInk, Qt::AlignLeft);
}

void StrengthGraph::paintStrengths(QPainter& painter) const {
    paintTitle(painter, title_());
    double highest = 1;
    for (const std::vector<double>& strengths : strengths_) {
        highest = std::max(highest, std::ranges::max(strengths));
    }
    for (std::size_t side = 0; side < sides_.size(); ++side) {
        QPolygonF curve;
        for (int ply = 0; ply < std::ssize(strengths_); ++ply) {
            // A level stretch needs no corners.
            const double strength = strengths_[ply][side];
            if (ply == 0 || ply + 1 == std::ssize(strengths_) || strength != strengths_[ply - 1][side] ||
                strength != strengths_[ply + 1][side]) {
                curve += QPointF(xOf(ply), plot().bottom() - plot().height() * strength / highest);
            }
        }
        // Black and white would not show on both themes.
        const QColor standIn = side == 0 ? theme().ink : theme().accent;
        const QColor colour = sides_[side].colour.hsvSaturation() < 60 ? standIn : sides_[side].colour;
        painter.setPen(QPen(colour, 1.8, std::array{Qt::SolidLine, Qt::DashLine, Qt::DotLine}[side]));
        painter.drawPolyline(curve);
        if (!curve.isEmpty()) {
            paintEmblem(painter, QRectF(-1, -5.5, 11, 11).translated(curve.last()), sides_[side].emblem,
                        sides_[side].colour);
        }
    }
}

void StrengthGraph::paintChances(QPainter& painter) const {
    const auto at = [this](const Chance& chance) {
        return QPointF(xOf(chance.ply), plot().bottom() - plot().height() * chance.score);
    };
    QPolygonF curve{{xOf(chances_.front().ply), plot().center().y()}};
    std::ranges::transform(chances_, std::back_inserter(curve), at);
    curve += QPointF(curve.last().x(), plot().center().y());
    painter.setPen(QPen(theme().faintInk, 1.2));
    painter.setBrush(withAlpha(theme().faintInk, 60));
    painter.drawPolygon(curve);
    paintTitle(painter, Tr::tr("Chance of winning: %1").arg(seatName_()));
    painter.setPen(QPen(theme().field, 1));
    for (const Chance& chance : chances_) {
        if (chance.isMarked) {
            painter.setBrush(chance.isGood ? theme().allowed : theme().danger);
            const qreal tip = chance.isGood ? -5.5 : 5.5;
            painter.drawPolygon(QPolygonF({{0, tip}, {-5, -0.7 * tip}, {5, -0.7 * tip}}).translated(at(chance)));
        }
    }
}

void StrengthGraph::mousePressEvent(QMouseEvent* event) {
    const int ply = qRound((event->position().x() - plot().left()) / plot().width() * lastPly());
    emit plyChosen(std::clamp(ply, 0, lastPly()));
}

} // namespace zhanqi
