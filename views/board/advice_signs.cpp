#include "views/board/advice_signs.h"

#include "views/board/board_scene.h"
#include "views/game/advice_text.h"
#include "views/style/artwork.h"
#include "views/style/theme.h"

namespace zhanqi {
namespace {

constexpr QRectF kChanceLabel(-17, -9, 34, 18);

/// The part of each face-up piece that bears its name.
std::vector<QRectF> namesOn(const BoardScene& scene) {
    const QRectF face = scene.art().pieceOutline().boundingRect().adjusted(4, 5, -4, -6);
    std::vector<QRectF> names;
    for (const SeenPiece& piece : scene.snapshot().pieces) {
        if (piece.point != kNoPoint && piece.kind != kHiddenKind) {
            names.push_back(face.translated(scene.art().centre(piece.point)));
        }
    }
    return names;
}

void paintArrow(QPainter& painter, const BoardScene& scene, const Move& move, const QColor& colour) {
    QPainterPath uncovered;
    uncovered.addRect(scene.sceneRect());
    for (const QRectF& name : namesOn(scene)) {
        uncovered.addRect(name);
    }
    const QPainterPath way = scene.gameOverlays().wayOf(move);
    const QRectF piece = scene.art().pieceOutline().boundingRect();
    const bool sideways = std::abs(std::cos(qDegreesToRadians(way.angleAtPercent(1)))) > 0.5;
    // It stops at the edge of the point, which leaves room for a name or a label there.
    const qreal length = way.length() - ((sideways ? piece.width() : piece.height()) / 2 - 6);
    const qreal tip = way.percentAtLength(length);
    constexpr qreal kWidth = 4.5;
    QPen shaft(withAlpha(colour, 225), kWidth, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin);
    shaft.setDashPattern({std::max(1.0, length - 10) / kWidth, way.length()});
    painter.save();
    painter.setClipPath(uncovered, Qt::IntersectClip);
    painter.strokePath(way, shaft);
    paintArrowhead(painter, way.pointAtPercent(tip), way.angleAtPercent(tip), 14, colour);
    painter.restore();
}

/// The place nearest to `wanted` that overlaps none of `taken`.
QRectF freePlace(const QRectF& wanted, const std::vector<QRectF>& taken, const QRectF& bounds) {
    constexpr int kStep = 6;
    constexpr int kDirections = 16;
    for (int distance = 0; distance < bounds.height() / 2; distance += kStep) {
        for (int direction = 0; direction < kDirections; ++direction) {
            const QRectF place = wanted.translated(QLineF::fromPolar(distance, 360.0 * direction / kDirections).p2());
            if (bounds.contains(place) &&
                std::ranges::none_of(taken, [&](const QRectF& other) { return other.intersects(place); })) {
                return place;
            }
        }
    }
    return wanted;
}

/// For a piece that is placed.
void paintChanceDisc(QPainter& painter, const BoardArt& art, const Appraisal& appraisal, const QColor& colour) {
    const qreal radius = art.pieceOutline().boundingRect().height() / 2 - 1;
    const QRectF disc = QRectF(-radius, -radius, 2 * radius, 2 * radius).translated(art.centre(appraisal.move.to));
    painter.setPen(QPen(Qt::white, 1.5));
    painter.setBrush(withAlpha(colour, 225));
    painter.drawEllipse(disc);
    paintText(painter, disc, shortVerdict(appraisal), qRound(radius * 0.75), Qt::white, Qt::AlignCenter, QFont::Bold);
}

} // namespace

void paintHint(QPainter& painter, const BoardScene& scene, const Move& move) {
    for (const Point point : {move.from, move.to}) {
        if (point != kNoPoint) {
            painter.strokePath(outlineAt(scene.art(), point, 1.14), roundPen(theme().ink, 5.5));
            painter.strokePath(outlineAt(scene.art(), point, 1.14), roundPen(kSignGold, 3.5));
        }
    }
    if (move.from != kNoPoint) {
        paintArrow(painter, scene, move, kSignGold.darker(110));
    }
}

void paintAppraisals(QPainter& painter, const BoardScene& scene, const std::vector<Appraisal>& moves) {
    const auto colourOf = [&](const Appraisal& appraisal) {
        return QColor(&appraisal == &moves.front() ? 0x0d7a3e : 0x1d4f91);
    };
    for (auto appraisal = moves.rbegin(); appraisal != moves.rend(); ++appraisal) {
        if (appraisal->move.from != kNoPoint) {
            paintArrow(painter, scene, appraisal->move, colourOf(*appraisal));
        } else if (appraisal->move.type == Move::Type::Play) {
            paintChanceDisc(painter, scene.art(), *appraisal, colourOf(*appraisal));
        }
    }
    std::vector<QRectF> taken = namesOn(scene);
    for (const Appraisal& appraisal : moves) {
        if (appraisal.move.from == kNoPoint) {
            continue;
        }
        // A label, since a coloured disc would pass for a piece.
        const QRectF wanted = kChanceLabel.translated(scene.art().centre(appraisal.move.to));
        const QRectF label = taken.emplace_back(freePlace(wanted, taken, scene.sceneRect()));
        painter.setPen(QPen(colourOf(appraisal), 2));
        painter.setBrush(Qt::white);
        painter.drawRoundedRect(label, 3, 3);
        paintText(painter, label, shortVerdict(appraisal) + (appraisal.winIn == 0 ? "%" : ""), 12, colourOf(appraisal),
                  Qt::AlignCenter, QFont::Bold);
    }
}

} // namespace zhanqi
