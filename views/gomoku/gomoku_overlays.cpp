#include "views/gomoku/gomoku_overlays.h"

#include "core/gomoku/gomoku_game.h"
#include "views/board/board_scene.h"
#include "views/style/army_colours.h"
#include "views/style/artwork.h"
#include "views/style/theme.h"
#include "views/text/reason_text.h"

namespace zhanqi::gomoku {
namespace {

const QColor kFoul(0xc1121f);

void paintRow(QPainter& painter, const BoardArt& art, std::pair<Point, Point> row, const QColor& colour) {
    QPainterPathStroker capsule;
    capsule.setWidth(art.pieceOutline().boundingRect().width() + 3);
    capsule.setCapStyle(Qt::RoundCap);
    const QPainterPath outline = capsule.createStroke(art.route(std::array{row.first, row.second})).simplified();
    painter.fillPath(outline, withAlpha(colour, 45));
    painter.strokePath(outline, QPen(colour, 3.5));
}

} // namespace

GomokuOverlays::GomokuOverlays(BoardScene& scene) : GameOverlays(scene) {
    // Beneath labels and marks.
    foulsAndRows_->setZValue(foulsAndRows_->zValue() - 0.5);
}

void GomokuOverlays::snapshotChanged(const Snapshot& /*before*/) {
    showFoulsAndRows();
    const Opening& opening = detailOf(snapshot()).opening;
    if (const std::optional<int> reach = opening.reach(); reach && !snapshot().outcome) {
        opening_->setPainting(art().bounds(), [this, reach](QPainter& painter) { paintAllowedArea(painter, *reach); });
    } else if (!opening.offers().empty()) {
        opening_->setPainting(art().bounds(), [this](QPainter& painter) { paintOffers(painter); });
    } else {
        opening_->erase();
    }
}

void GomokuOverlays::paintAllowedArea(QPainter& painter, int reach) const {
    const QRectF stone = art().pieceOutline().boundingRect().adjusted(-2, -2, 2, 2);
    const int corner = reach * (kStride + 1);
    const QColor colour(0x0f7d3c);
    painter.setPen(QPen(colour, 2.5));
    painter.setBrush(withAlpha(colour, 40));
    painter.drawRoundedRect(stone.translated(art().centre(kRenjuCentre - corner)) |
                                stone.translated(art().centre(kRenjuCentre + corner)),
                            14, 14);
}

/// Each as a faint black stone with a letter. While more are due, a small cross shows each point that is alike to one.
void GomokuOverlays::paintOffers(QPainter& painter) const {
    const Opening& opening = detailOf(snapshot()).opening;
    for (char letter = 'A'; const Point offered : opening.offers()) {
        const QRectF disc =
            art().pieceOutline().boundingRect().adjusted(2, 2, -2, -2).translated(art().centre(offered));
        painter.setPen(QPen(Qt::black, 1.8, Qt::DashLine));
        painter.setBrush(QColor(20, 20, 24, 150));
        painter.drawEllipse(disc);
        paintText(painter, disc, QChar(letter++), 18, Qt::white, Qt::AlignCenter, QFont::Bold);
    }
    painter.setPen(QPen(QColor(0x4a4036), 2.5, Qt::SolidLine, Qt::RoundCap));
    for (const Point point : opening.takesOffers() ? art().points() : std::vector<Point>()) {
        if (const auto objection = opening.objection(offer(point));
            objection && objection->code == GomokuCode::OffersAlike) {
            painter.drawLine(QLineF(-6, -6, 6, 6).translated(art().centre(point)));
            painter.drawLine(QLineF(-6, 6, 6, -6).translated(art().centre(point)));
        }
    }
}

std::optional<Reason> GomokuOverlays::foulShownAt(Point point) const {
    const bool shows = snapshot().outcome || scene().options().isOn(kForfeitWarnings);
    return shows ? game().forfeit(snapshot(), Move::place(point)) : std::nullopt;
}

void GomokuOverlays::hover(Point point) {
    const Point foul = foulShownAt(point) ? point : kNoPoint;
    if (std::exchange(explained_, foul) != foul) {
        showFoulsAndRows();
    }
}

void GomokuOverlays::showFoulsAndRows() {
    const Detail& detail = detailOf(snapshot());
    foulsAndRows_->setPainting(!detail.fouls.empty() || detail.winningLine ? art().bounds() : QRectF(),
                               [this](QPainter& painter) { paintFoulsAndRows(painter); });
}

QStringList GomokuOverlays::describe(Point point, const std::vector<Move>& /*moves*/) const {
    if (const std::optional<Reason> foul = foulShownAt(point)) {
        return {reasonText(*foul)};
    }
    const bool isOffered = std::ranges::count(detailOf(snapshot()).opening.offers(), point) > 0;
    return isOffered ? QStringList{Tr::tr("Offered as the fifth stone")} : QStringList();
}

void GomokuOverlays::paintFoulsAndRows(QPainter& painter) const {
    const Detail& detail = detailOf(snapshot());
    if (detail.winningLine) {
        paintRow(painter, art(), *detail.winningLine, QColor(0x0f9d4a));
    }
    for (const Foul& foul : detail.fouls) {
        if (!foulShownAt(foul.point)) {
            continue;
        }
        if (foul.point == explained_ || snapshot().pieceAt(foul.point) != kNoPiece) {
            for (const auto& row : foul.lines) {
                paintRow(painter, art(), row, kFoul);
            }
        }
        painter.setPen(QPen(kFoul, 4, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(QLineF(-8, -8, 8, 8).translated(art().centre(foul.point)));
        painter.drawLine(QLineF(-8, 8, 8, -8).translated(art().centre(foul.point)));
    }
}

void GomokuOverlays::paintOnPiece(QPainter& painter, PieceId piece) const {
    const std::vector<SeenPiece>& stones = snapshot().pieces;
    if (stones[piece].origin != kNoPoint && scene().options().isOn(kMoveNumbers)) {
        paintText(painter, art().pieceOutline().boundingRect().adjusted(5, 5, -5, -5),
                  QString::number(moveNumberOf(snapshot(), piece)), 17,
                  inkOn(scene().framing().colours[stones[piece].seat]));
    }
}

/// Away from the last stone, so that the row that ended the game stays in view.
QRectF GomokuOverlays::placeBanner(const QRectF& centred) const {
    QRectF rect = centred;
    if (snapshot().outcome && !snapshot().pieces.empty()) {
        const bool below = art().centre(snapshot().pieces.back().point).y() < rect.center().y();
        rect.moveTop(below ? art().bounds().bottom() - rect.height() - 8 : art().bounds().top() + 8);
    }
    return rect;
}

} // namespace zhanqi::gomoku
