#include "views/siguo/siguo_art.h"

#include "views/siguo/siguo_look.h"
#include "views/siguo/siguo_tile.h"
#include "views/style/army_colours.h"
#include "views/style/artwork.h"
#include "views/style/wood.h"

namespace zhanqi::siguo {
namespace {

/// Tiles lie flat for every seat so that their text is upright, which makes the grid wider than it is tall.
constexpr QSizeF kPitch(55, 39.5);
/// Extra room before each front row, in which the arcs can be seen to curve.
constexpr qreal kNoMansLand = 17;
constexpr int kMiddle = kGridSize / 2;
constexpr qreal kCampRadius = 24.5;
constexpr QSizeF kCard(304, 202);
constexpr qreal kPlateHeight = 44;
constexpr QSizeF kTray(292, 150);

/// The middle of the board is the origin.
QPointF positionOf(Cell cell) {
    const auto along = [](int offset, qreal pitch) {
        return offset * pitch + (std::abs(offset) > kAreaColumns / 2 ? std::copysign(kNoMansLand, offset) : 0);
    };
    return {along(cell.x - kMiddle, kPitch.width()), along(kMiddle - cell.y, kPitch.height())};
}

} // namespace

QString emblemOf(Seat seat) {
    return QString("emblems/") + std::array{"flame", "wave", "mountain", "moon"}[seat];
}

QPointF SiguoArt::centre(Point point) const {
    return positionOf(turned(Board::get().cell(point), -framing_.bottom));
}

QRectF SiguoArt::areaRect(Seat seat) const {
    const QRectF corners(centre(areaPoint(seat, 0, 0)), centre(areaPoint(seat, kAreaRows - 1, kAreaColumns - 1)));
    return corners.normalized().adjusted(-30, -21, 30, 22);
}

QRectF SiguoArt::bounds() const {
    if (isWhole()) {
        return areaRect(South)
            .united(areaRect(East))
            .united(areaRect(North))
            .united(areaRect(West))
            .adjusted(-18, -6, 8, 16);
    }
    const bool hasTray = framing_.extent == Framing::Extent::OwnAreaAndTray;
    return hasTray ? areaRect(framing_.bottom).united(trayRect()).adjusted(-22, -12, 22, 12)
                   : areaRect(framing_.bottom).adjusted(-4, -4, 4, 4);
}

QRectF SiguoArt::trayRect() const {
    const QRectF home = areaRect(framing_.bottom);
    switch (framing_.extent) {
    case Framing::Extent::WholeBoard: return {home.bottomRight() + QPointF(34, -kTray.height()), kTray};
    case Framing::Extent::OwnAreaAndTray: return {{-kTray.width() / 2, home.bottom() + 20}, kTray};
    case Framing::Extent::OwnArea: break;
    }
    return {};
}

QRectF SiguoArt::cardRect(Seat seat) const {
    // Each card is at its owner's right hand, in the free corner.
    const int place = (seat - framing_.bottom + kSeatCount) % kSeatCount;
    const QPointF inner(areaRect(framing_.bottom).right() + 28, areaRect(framing_.bottom).bottom() - kCard.height());
    return {QPointF(place == South || place == East ? inner.x() : -inner.x() - kCard.width(),
                    place == South || place == West ? inner.y() : -inner.y() - kCard.height()),
            kCard};
}

QRectF SiguoArt::plateRect(Seat seat) const {
    return isWhole() ? QRectF(cardRect(seat).topLeft(), QSizeF(kCard.width(), kPlateHeight)) : QRectF();
}

qreal SiguoArt::pieceScale(Point point) const {
    return Board::get().terrain(point) == Terrain::Camp ? 0.79 : 1;
}

std::vector<Point> SiguoArt::points() const {
    std::vector<Point> shown;
    for (Point point = 0; point < kPointCount; ++point) {
        if (shows(point)) {
            shown.push_back(point);
        }
    }
    return shown;
}

QPainterPath SiguoArt::route(std::span<const Point> path) const {
    QPainterPath line(centre(path.front()));
    for (std::size_t at = 1; at < path.size(); ++at) {
        const QPointF from = line.currentPosition();
        const QPointF to = centre(path[at]);
        const Point corner = Board::get().arcCorner(path[at - 1], path[at]);
        if (corner == kNoPoint) {
            line.lineTo(to);
        } else {
            // A quarter of an ellipse, kept clear of the corner post.
            constexpr qreal kPull = 0.5;
            line.cubicTo(from + (centre(corner) - from) * kPull, to + (centre(corner) - to) * kPull, to);
        }
    }
    return line;
}

Theme SiguoArt::colours() const {
    Theme own = materialOf(framing_) == Material::Wood ? woodenTheme() : theme();
    if (materialOf(framing_) == Material::FieldMap) {
        own.paper = own.dark ? 0x2c3a30 : 0xdde6c4;
        own.paperShade = own.dark ? 0x1f2b24 : 0xbfd0a0;
        own.faintInk = own.dark ? 0x9db39a : 0x4f6340;
    }
    return own;
}

QColor SiguoArt::lineColour() const {
    if (materialOf(framing_) == Material::Wood) {
        return theme().dark ? 0xf0876f : 0xb5231a;
    }
    return theme().dark ? colours().faintInk : theme().ink;
}

void SiguoArt::paintBoard(QPainter& painter) const {
    paintPaper(painter);
    paintLinks(painter);
    for (const Point point : points()) {
        paintPoint(painter, point);
    }
    if (framing_.extent != Framing::Extent::OwnArea) {
        paintCoordinates(painter);
    }
}

void SiguoArt::paintPaper(QPainter& painter) const {
    if (materialOf(framing_) == Material::Wood) {
        paintWood(painter, bounds(), colours().paperShade);
        return;
    }
    QRadialGradient light(bounds().center(), bounds().width() * 0.7);
    light.setStops({{0.3, colours().paper}, {1, colours().paperShade}});
    painter.setPen(QPen(withAlpha(colours().ink, 90), 1.2));
    painter.setBrush(light);
    painter.drawRoundedRect(bounds().adjusted(1, 1, -1, -1), 10, 10);
    for (Seat seat = 0; seat < kSeatCount; ++seat) {
        if (shows(areaPoint(seat, 0, 0))) {
            painter.setPen(QPen(withAlpha(framing_.colours[seat], 90), 1));
            painter.setBrush(withAlpha(framing_.colours[seat], 24));
            painter.drawRoundedRect(areaRect(seat), 10, 10);
        }
    }
}

void SiguoArt::paintLinks(QPainter& painter) const {
    QPainterPath roads;
    QPainterPath rails;
    for (const Link& link : Board::get().links()) {
        if (shows(link.a) && shows(link.b)) {
            (link.railway ? rails : roads).addPath(route(std::array{link.a, link.b}));
        }
    }
    // The sleepers are most of the time that a board takes.
    if (isTooFine(painter, 10)) {
        painter.strokePath(roads, QPen(lineColour(), 1.4));
        painter.strokePath(rails, QPen(lineColour(), 5));
        return;
    }
    if (materialOf(framing_) == Material::Wood) {
        const QColor black(0x1d1a17);
        QPen dashes(QColor(0xfaf0d8), 3.4, Qt::CustomDashLine, Qt::FlatCap);
        dashes.setDashPattern({1.8, 1.8});
        painter.strokePath(roads, QPen(lineColour(), 1.4));
        painter.strokePath(rails, QPen(black, 6.4, Qt::SolidLine, Qt::FlatCap));
        painter.strokePath(rails, dashes);
        return;
    }
    const QColor iron = colours().dark ? colours().faintInk : colours().ink;
    painter.strokePath(roads, QPen(colours().faintInk, 1.2));
    QPen sleepers(iron, 10, Qt::CustomDashLine, Qt::FlatCap);
    sleepers.setDashPattern({0.14, 0.46});
    painter.strokePath(rails, QPen(iron, 6.4, Qt::SolidLine, Qt::FlatCap));
    painter.strokePath(rails, QPen(colours().paper, 3.6, Qt::SolidLine, Qt::FlatCap));
    painter.strokePath(rails, sleepers);
}

void SiguoArt::paintPoint(QPainter& painter, Point point) const {
    const QPointF at = centre(point);
    const bool isWooden = materialOf(framing_) == Material::Wood;
    painter.setPen(QPen(lineColour(), 1.3));
    painter.setBrush(colours().paper);
    switch (Board::get().terrain(point)) {
    case Terrain::Post: painter.drawRoundedRect(QRectF(-14, -9, 28, 18).translated(at), 3, 3); break;
    case Terrain::Camp:
        // A coloured wall, which shows all round a piece inside.
        painter.setBrush(withAlpha(isWooden ? lineColour() : framing_.colours[areaOf(point)], 190));
        painter.drawEllipse(at, kCampRadius, kCampRadius);
        painter.setPen(Qt::NoPen);
        painter.setBrush(isWooden ? colours().paper : theme().dark ? theme().border : theme().field);
        painter.drawEllipse(at, kCampRadius - 3.2, kCampRadius - 3.2);
        paintArtwork(painter, "icons/camp", QRectF(-11, -12, 22, 22).translated(at),
                     colours().dark ? colours().faintInk : colours().border);
        break;
    case Terrain::Headquarters:
        // Larger than a tile, so that its walls show around the piece inside.
        painter.setBrush(colours().dark ? QColor(0xb79548) : QColor(0x4a3724));
        painter.drawRoundedRect(QRectF(-28.5, -20, 57, 42).translated(at), 7, 7);
        painter.setPen(QPen(QColor(0xf0d27a), 1.2));
        painter.setBrush(colours().paper);
        painter.drawRoundedRect(QRectF(-25.5, -17, 51, 36).translated(at), 5, 5);
        paintArtwork(painter, "icons/headquarters", QRectF(-13, -12, 26, 26).translated(at), colours().faintInk);
        break;
    }
}

/// Each line of the grid is named once, beyond its first point on the left or at the bottom.
void SiguoArt::paintCoordinates(QPainter& painter) const {
    const bool sideways = framing_.bottom % 2 != 0;
    const auto label = [&](Cell from, Cell step, QPointF offset, bool letter) {
        for (Cell cell = from; cell.x < kGridSize && cell.y < kGridSize; cell = {cell.x + step.x, cell.y + step.y}) {
            const Point point = Board::get().at(turned(cell, framing_.bottom));
            if (point != kNoPoint && shows(point)) {
                const QString name = QString::fromStdString(Board::get().name(point));
                paintText(painter, QRectF(-9, -7, 18, 14).translated(centre(point) + offset),
                          letter ? name.left(1) : name.mid(1), 11, colours().faintInk);
                return;
            }
        }
    };
    for (int line = 0; line < kGridSize; ++line) {
        label({line, 0}, {0, 1}, {0, 28}, !sideways);
        label({0, line}, {1, 0}, {-38, 0}, sideways);
    }
}

QPainterPath SiguoArt::pieceOutline() const {
    return tileOutline();
}

void SiguoArt::paintPiece(QPainter& painter, Seat seat, Kind kind) const {
    const QColor colour = framing_.colours[seat];
    TileColours tile{.block = colour, .ink = inkOn(colour), .seat = colour};
    if (materialOf(framing_) == Material::Wood) {
        // Between two players the seat opposite is the enemy.
        const bool isRed = seat == South || (seat == North && framing_.options.number(kSeats) != 2);
        const QColor lacquer(isRed ? 0xb01e16 : 0x24211f);
        tile.block = kind == kHiddenKind ? lacquer : QColor(0xf5e3b8);
        tile.ink = kind == kHiddenKind ? inkOn(lacquer) : lacquer;
    } else if (materialOf(framing_) == Material::FieldMap && kind != kHiddenKind) {
        tile.block = colour.darker(qGray(colour.rgb()) > 150 ? 190 : 150);
        tile.ink = 0xffe9a0;
    }
    paintTile(painter, tile, emblemOf(seat), kind);
}

QString SiguoArt::shortName(Kind kind) const {
    return tileInitial(kind);
}

} // namespace zhanqi::siguo
