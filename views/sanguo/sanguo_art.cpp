#include "views/sanguo/sanguo_art.h"

#include "core/game/random.h"
#include "views/sanguo/sanguo_look.h"
#include "views/sanguo/sanguo_overlays.h"
#include "views/sanguo/sanguo_signs.h"
#include "views/sanguo/sanguo_token.h"
#include "views/sanguo/war_banner.h"
#include "views/style/artwork.h"
#include "views/style/wood.h"
#include "views/text/language.h"
#include "views/text/tr.h"

namespace zhanqi::sanguo {
namespace {

constexpr qreal kPitch = 32;
constexpr qreal kRowPitch = kPitch * 0.8660254;
constexpr QSizeF kPlate(200, 42);
constexpr QSizeF kTray(250, 134);
constexpr qreal kHalfWidth = 424;
/// In the mobile game the camps leave less room on the flanks.
constexpr qreal kHalfWidthForCards = 462;

/// The points nearer to the origin than to any other of the lattice.
QPolygonF cellAround(QPointF centre, qreal scale = 1) {
    QPolygonF corners;
    for (int corner = 0; corner < 6; ++corner) {
        corners += centre + QLineF::fromPolar(scale * kRowPitch * 2 / 3, 30 + 60 * corner).p2();
    }
    return corners;
}

/// Every region of the map is convex, so its outline is its hull, a little way out.
QPainterPath hullAround(QPolygonF centres) {
    std::ranges::sort(centres, {}, [](QPointF at) { return std::pair(qRound(at.x()), qRound(at.y())); });
    QPolygonF hull;
    for (int half = 0; half < 2; ++half) {
        const qsizetype start = hull.size();
        for (const QPointF next : centres) {
            const auto turnsLeft = [&] {
                const QPointF a = hull.last() - hull[hull.size() - 2];
                const QPointF b = next - hull.last();
                return a.x() * b.y() - a.y() * b.x() > 1;
            };
            while (hull.size() >= start + 2 && !turnsLeft()) {
                hull.removeLast();
            }
            hull += next;
        }
        hull.removeLast();
        std::ranges::reverse(centres);
    }
    QPainterPath outline;
    const qreal reach = kRowPitch / 2 + 1.5;
    for (qsizetype at = 0; at < hull.size(); ++at) {
        const qreal from = QLineF(hull[(at + hull.size() - 1) % hull.size()], hull[at]).angle() + 90;
        const qreal to = QLineF(hull[at], hull[(at + 1) % hull.size()]).angle() + 90;
        const QRectF circle = QRectF(-reach, -reach, 2 * reach, 2 * reach).translated(hull[at]);
        if (at == 0) {
            outline.arcMoveTo(circle, from);
        }
        outline.arcTo(circle, from, -std::fmod(from - to + 720, 360));
    }
    outline.closeSubpath();
    return outline;
}

} // namespace

SanguoArt::SanguoArt(Framing framing)
    : framing_(std::move(framing)), mode_(modeOf(framing_.options)),
      sixthsTurned_((9 - 2 * framing_.bottom + (mode_.mobile ? 3 : 0)) % 6),
      points_(pointsUpTo(mode_.mobile ? Terrain::Camp : Terrain::Pass)) {
    if (!isWhole()) {
        const auto& places = placesOf(framing_.bottom, mode_.mobile);
        points_.assign(places.begin(), places.end());
    }
}

QPointF SanguoArt::centre(Point point) const {
    Hex hex = hexOf(point);
    for (int turn = 0; turn < sixthsTurned_; ++turn) {
        hex = hex.turned();
    }
    return {(hex.q + hex.r / 2.0) * kPitch, -hex.r * kRowPitch};
}

QRectF SanguoArt::extentOfPoints() const {
    QPolygonF centres;
    for (const Point point : points_) {
        centres += centre(point);
    }
    return centres.boundingRect().adjusted(-23, -23, 23, 23);
}

QRectF SanguoArt::bounds() const {
    const QRectF land = extentOfPoints();
    if (isWhole()) {
        const qreal half = mode_.mobile && mode_.hidden ? kHalfWidthForCards : kHalfWidth;
        return {QPointF(-half, std::min(land.top(), -268.0)), QPointF(half, land.bottom())};
    }
    return framing_.extent == Framing::Extent::OwnArea ? land : land.united(trayRect()).adjusted(-12, -12, 12, 12);
}

QRectF SanguoArt::trayRect() const {
    constexpr qreal kBottom = (kReach - 1) * kRowPitch + 23;
    switch (framing_.extent) {
    case Framing::Extent::WholeBoard: return {{10 - kHalfWidth, kBottom - kTray.height() - 8}, kTray};
    case Framing::Extent::OwnAreaAndTray: return {{-kTray.width() / 2, kBottom + 10}, kTray};
    case Framing::Extent::OwnArea: break;
    }
    return {};
}

QRectF SanguoArt::plateRect(Seat seat) const {
    if (!isWhole()) {
        return {};
    }
    const qreal x = centre(placesOf(seat, mode_.mobile)[kStatePlace]).x();
    QRectF plate({}, kPlate);
    plate.moveCenter(seat == framing_.bottom ? QPointF(200, 322) : QPointF(std::copysign(306, x), -239));
    return plate;
}

QRectF SanguoArt::cardRect(Seat seat) const {
    QRectF card(0, 0, 124, 250);
    card.moveCenter({std::copysign(bounds().right() - 72, plateRect(seat).center().x()), 68});
    return card;
}

QPainterPath SanguoArt::route(std::span<const Point> path) const {
    QPainterPath line(centre(path.front()));
    for (const Point point : path.subspan(1)) {
        line.lineTo(centre(point));
    }
    return line;
}

QPainterPath SanguoArt::region(const std::function<bool(const Site&)>& test) const {
    QPolygonF centres;
    for (const Point point : points_) {
        if (test(kSites[point])) {
            centres += centre(point);
        }
    }
    return centres.isEmpty() ? QPainterPath() : hullAround(centres);
}

Theme SanguoArt::colours() const {
    Theme own = materialOf(framing_) == Material::Wood ? woodenTheme() : theme();
    if (materialOf(framing_) == Material::Jade) {
        own.paper = own.dark ? 0x2a3a37 : 0xe4efe6;
        own.paperShade = own.dark ? 0x1d2b29 : 0xb9d3c4;
        own.faintInk = own.dark ? 0x93b3a8 : 0x47685b;
    }
    return own;
}

void SanguoArt::paintBoard(QPainter& painter) const {
    if (materialOf(framing_) == Material::Wood) {
        paintWood(painter, bounds(), colours().paperShade);
    } else {
        painter.setPen(QPen(withAlpha(colours().ink, 90), 1.2));
        painter.setBrush(colours().paperShade);
        painter.drawRoundedRect(bounds().adjusted(1, 1, -1, -1), 10, 10);
    }
    if (isWhole()) {
        paintCountryside(painter);
        paintPlain(painter);
        paintBanners(painter);
    }
    for (Seat seat = 0; seat < kSeatCount; ++seat) {
        paintStrongholds(painter, seat);
    }
    paintLattice(painter);
    if (isWhole() && framing_.allowsAids && currentBoardOptions().isOn(kDangers)) {
        paintLegend(painter);
    }
}

/// Mountains on the flanks, where no army can go, and then the field.
void SanguoArt::paintCountryside(QPainter& painter) const {
    Random random(7);
    for (const qreal side : {-1, 1}) {
        for (int peak = 0; peak < 13; ++peak) {
            const QPointF foot(side * (352 + 40 * random.unit()), -150 + 26 * peak);
            const qreal size = 15 + 12 * random.unit();
            QPainterPath hill(foot - QPointF(size, 0));
            hill.quadTo(foot + QPointF(-0.4 * size, -0.3 * size), foot - QPointF(0, 1.15 * size));
            hill.quadTo(foot + QPointF(0.4 * size, -0.3 * size), foot + QPointF(size, 0));
            QLinearGradient mist(foot - QPointF(0, size), foot);
            mist.setStops({{0, withAlpha(colours().faintInk, 110)}, {1, withAlpha(colours().paperShade, 200)}});
            painter.fillPath(hill, mist);
            painter.strokePath(hill, QPen(withAlpha(colours().faintInk, 130), 1));
        }
    }
    painter.setPen(QPen(withAlpha(colours().faintInk, 150), 1.4));
    painter.setBrush(colours().paper.lighter(104));
    painter.drawPath(region([](const Site& site) { return site.terrain <= Terrain::Field; }));
}

void SanguoArt::paintPlain(QPainter& painter) const {
    const QColor wheat(colours().dark ? 0x6b5a26 : 0xf0d27a);
    painter.setPen(QPen(wheat.darker(colours().dark ? 60 : 165), 2.2));
    painter.setBrush(wheat.darker(112));
    painter.drawPath(region([](const Site& site) { return site.terrain <= Terrain::Rim; }));
    painter.setPen(QPen(wheat.darker(colours().dark ? 60 : 165), 1, Qt::DashLine));
    painter.setBrush(wheat.lighter(112));
    painter.drawPath(region([](const Site& site) { return site.terrain == Terrain::Heart; }));
    paintText(painter, {-75, -32, 150, 62}, "中原", 54, withAlpha(colours().ink, 42), Qt::AlignCenter, QFont::Bold);
}

QColor SanguoArt::wallColour(Seat seat) const {
    return colours().dark ? framing_.colours[seat].lighter(135) : framing_.colours[seat].darker(125);
}

/// A pass has battlements, and a camp a palisade and tents.
void SanguoArt::paintStrongholds(QPainter& painter, Seat seat) const {
    const QColor colour = framing_.colours[seat];
    const QColor line = wallColour(seat);
    const QPainterPath pass =
        region([&](const Site& site) { return site.owner == seat && site.terrain == Terrain::Pass; });
    const QPainterPath camp =
        region([&](const Site& site) { return site.owner == seat && site.terrain == Terrain::Camp; });
    QPen battlements(line, 7, Qt::CustomDashLine, Qt::FlatCap);
    battlements.setDashPattern({0.9, 0.7});
    painter.strokePath(pass, battlements);
    painter.fillPath(pass + camp, colours().paper);
    painter.fillPath(pass, withAlpha(colour, 85));
    painter.strokePath(pass, QPen(line, 2.4));
    painter.fillPath(camp, withAlpha(colour, 30));
    painter.strokePath(camp, QPen(line, 2.6, Qt::DotLine, Qt::RoundCap));
    for (const auto& [area, sign] : {std::pair(pass, QString("icons/gate")), {camp, "icons/camp"}}) {
        if (!area.isEmpty()) {
            painter.setOpacity(0.3);
            const QPointF middle = area.boundingRect().center();
            paintArtwork(painter, sign, QRectF(-26, -28, 52, 52).translated(middle), line);
            painter.setOpacity(1);
        }
    }
}

void SanguoArt::paintLattice(QPainter& painter) const {
    QList<QLineF> lines;
    for (const Point point : points_) {
        for (const int direction : std::span(kDirections).first(3)) {
            if (std::ranges::count(points_, point + direction) > 0) {
                lines.emplace_back(centre(point), centre(point + direction));
            }
        }
    }
    paintLinesAndPoints(painter, lines, points_);
}

void SanguoArt::paintLinesAndPoints(QPainter& painter, const QList<QLineF>& lines,
                                    const std::vector<Point>& points) const {
    painter.setPen(QPen(withAlpha(colours().faintInk, 95), 0.9));
    painter.drawLines(lines);
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(colours().faintInk, 210));
    for (const Point point : points) {
        const qreal radius = kSites[point].terrain == Terrain::Rim ? 3.4 : 2;
        painter.drawEllipse(centre(point), radius, radius);
    }
}

void SanguoArt::paintLegend(QPainter& painter) const {
    QPointF at(322, 262);
    paintStop(painter, at, 5.4, true);
    paintStop(painter, at + QPointF(0, 24), 5.4, false);
    paintSight(painter, at + QPointF(0, 48), 6);
    paintWarning(painter, at + QPointF(0, 73), 7.5);
    for (const QString& name : {Tr::tr("Safe"), Tr::tr("Risky"), Tr::tr("Yours to take"), Tr::tr("In danger")}) {
        paintText(painter, {at + QPointF(14, -10), QSizeF(84, 20)}, name, 13, colours().faintInk, Qt::AlignLeft);
        at.ry() += 24;
    }
}

/// Each stands by its kingdom's plate, where the board leaves room.
void SanguoArt::paintBanners(QPainter& painter) const {
    for (Seat seat = 0; seat < kSeatCount; ++seat) {
        const QRectF plate = plateRect(seat);
        const bool isLeft = plate.center().x() < 0;
        if (seat == framing_.bottom) {
            const QPointF top = plate.topLeft() + (mode_.mobile ? QPointF(30, -72) : QPointF(70, -96));
            paintWarBanner(painter, top, plate.top() - top.y(), true, seat, framing_.colours[seat]);
        } else {
            const QPointF top((isLeft ? -1 : 1) * (kHalfWidth - 14), plate.bottom() + 8);
            paintWarBanner(painter, top, 96, isLeft, seat, framing_.colours[seat]);
        }
    }
}

/// Opaque, since a tint of blue turns grey on this paper, and any tint turns muddy on the Plain's yellow. They differ
/// in lightness and in how blue they are, which is what is left to someone who cannot tell red from green.
QColor SanguoArt::landColour(Seat seat) const {
    return colours().dark ? std::array{0x2c3f6e, 0x5e2a22, 0x3f6b62}[seat]
                          : std::array{0xc4d4f8, 0xf3c2ae, 0xd9f2ea}[seat];
}

void SanguoArt::paintTerritory(QPainter& painter, const Count& count) const {
    constexpr qreal kPlotInPlain = 0.66;
    const QRectF exposed =
        (painter.hasClipping() ? painter.clipBoundingRect() : bounds()).adjusted(-kPitch, -kPitch, kPitch, kPitch);
    QPainterPath openField = region([](const Site& site) { return site.terrain <= Terrain::Field; });
    openField.addPath(region([](const Site& site) { return site.terrain <= Terrain::Rim; }));
    std::vector<Point> shown;
    for (Seat seat = 0; seat < kSeatCount; ++seat) {
        QPainterPath held;
        held.setFillRule(Qt::WindingFill);
        // In the Plain each point is a plot of its own, so that the yellow still shows.
        QPainterPath plots;
        for (const auto& [point, holder] : count.territory) {
            if (holder == seat && exposed.contains(centre(point))) {
                QPainterPath& land = isInPlain(point) ? plots : held;
                land.addPolygon(cellAround(centre(point), isInPlain(point) ? kPlotInPlain : 1));
                land.closeSubpath();
                shown.push_back(point);
            }
        }
        painter.fillPath(plots, landColour(seat));
        painter.strokePath(plots, QPen(withAlpha(framing_.colours[seat].lighter(colours().dark ? 140 : 110), 170), 1));
        painter.save();
        painter.setClipPath(openField, Qt::IntersectClip);
        painter.fillPath(held, landColour(seat));
        painter.restore();
    }
    paintLatticeOver(painter, shown);
    for (const auto& [point, holder] : count.territory) {
        if (holder != kNoSeat && exposed.contains(centre(point))) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(landColour(holder));
            painter.drawEllipse(centre(point), 6.5, 6.5);
            const qreal size = kSites[point].terrain == Terrain::Rim ? 13 : 9;
            paintArtwork(painter, look().emblem(holder),
                         QRectF(-size / 2, -size / 2, size, size).translated(centre(point)),
                         landColour(holder).lighter(colours().dark ? 175 : 70));
        }
    }
    // The land reaches a little way over the walls of the passes.
    for (Seat seat = 0; seat < kSeatCount; ++seat) {
        painter.strokePath(region([&](const Site& site) { return site.owner == seat; }), QPen(wallColour(seat), 2.4));
    }
}

/// The part of the lattice that the land of these points has covered.
void SanguoArt::paintLatticeOver(QPainter& painter, const std::vector<Point>& points) const {
    QList<QLineF> halves;
    for (const Point point : points) {
        for (const int direction : kDirections) {
            if (!isInPlain(point) && isOnBoard(point + direction, false)) {
                halves.emplace_back(centre(point), (centre(point) + centre(point + direction)) / 2);
            }
        }
    }
    paintLinesAndPoints(painter, halves, points);
}

void SanguoArt::paintLandChange(QPainter& painter, Seat seat, const std::vector<Point>& gained,
                                const std::vector<Point>& lost) const {
    const auto paintCells = [&](const std::vector<Point>& points, const QColor& fill) {
        QPainterPath cells;
        cells.setFillRule(Qt::WindingFill);
        for (const Point point : points) {
            cells.addPolygon(cellAround(centre(point)));
            cells.closeSubpath();
        }
        painter.fillPath(cells, fill);
    };
    paintCells(gained, withAlpha(framing_.colours[seat], 105));
    paintCells(lost, withAlpha(colours().paper, 190));
}

void SanguoArt::paintAlarms(QPainter& painter, const Snapshot& snapshot) const {
    for (const SeenPiece& piece : snapshot.pieces) {
        if (rankOf(piece.kind) == TheState && piece.point != kNoPoint && detailOf(snapshot).isInDanger(piece.seat)) {
            painter.setBrush(Qt::NoBrush);
            for (const QPen& pen : {QPen(Qt::white, 7), QPen(QColor(0xe0101c), 4)}) {
                painter.setPen(pen);
                painter.drawEllipse(centre(piece.point), 19, 19);
            }
        }
    }
}

QPainterPath SanguoArt::pieceOutline() const {
    return tokenOutline();
}

void SanguoArt::paintPiece(QPainter& painter, Seat seat, Kind kind) const {
    paintToken(painter, materialOf(framing_), framing_.colours[seat], seat, kind);
}

QString SanguoArt::shortName(Kind kind) const {
    return tokenInitial(kind);
}

} // namespace zhanqi::sanguo
