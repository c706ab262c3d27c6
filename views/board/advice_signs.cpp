#include "views/board/advice_signs.h"

#include "views/board/board_scene.h"
#include "views/style/army_colours.h"
#include "views/style/artwork.h"
#include "views/style/theme.h"
#include "views/text/advice_text.h"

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

/// For a piece that is placed: an open frame, which no piece looks like. Its tag lies between the rows, clear of any
/// label on the point.
void paintChanceFrame(QPainter& painter, const BoardArt& art, const Appraisal& appraisal, const QColor& colour) {
    const QRectF frame =
        art.pieceOutline().boundingRect().adjusted(1, 5, -1, -3).translated(art.centre(appraisal.move.to));
    const QRectF tag(frame.left() - 1, frame.top() - 11, frame.width() + 2, 14);
    painter.setPen(colour == kBestMove ? QPen(colour, 3.5) : QPen(colour, 1.6, Qt::DashLine));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(frame, 3, 3);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawRoundedRect(tag, 3, 3);
    paintText(painter, tag, shortVerdict(appraisal), 12, Qt::white, Qt::AlignCenter, QFont::Bold);
}

void paintNumberedArrows(QPainter& painter, const BoardScene& scene, std::vector<Move> line, const QColor& colour) {
    std::erase_if(line, [](const Move& move) { return move.from == kNoPoint; });
    for (const Move& move : line) {
        paintArrow(painter, scene, move, colour);
    }
    std::vector<QRectF> taken = namesOn(scene);
    for (int number = 1; const Move& move : line) {
        const QRectF wanted = QRectF(-10, -10, 20, 20).translated(scene.gameOverlays().wayOf(move).pointAtPercent(0.5));
        const QRectF disc = taken.emplace_back(freePlace(wanted, taken, scene.sceneRect()));
        painter.setPen(QPen(Qt::white, 1.5));
        painter.setBrush(colour);
        painter.drawEllipse(disc);
        paintText(painter, disc, QString::number(number++), 14, Qt::white, Qt::AlignCenter, QFont::Bold);
    }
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
        return &appraisal == &moves.front() ? kBestMove : kOtherMove;
    };
    for (auto appraisal = moves.rbegin(); appraisal != moves.rend(); ++appraisal) {
        if (appraisal->move.from != kNoPoint) {
            paintArrow(painter, scene, appraisal->move, colourOf(*appraisal));
        } else if (appraisal->move.namesPoint()) {
            paintChanceFrame(painter, scene.art(), *appraisal, colourOf(*appraisal));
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
        const bool isBest = &appraisal == &moves.front();
        painter.setBrush(isBest ? kBestMove : Qt::white);
        painter.drawRoundedRect(label, 3, 3);
        paintText(painter, label, shortVerdict(appraisal), 12, isBest ? Qt::white : kOtherMove, Qt::AlignCenter,
                  QFont::Bold);
    }
}

void paintLine(QPainter& painter, const BoardScene& scene, const std::vector<Move>& line, const QColor& colour) {
    if (std::ranges::any_of(line, [](const Move& move) { return move.from != kNoPoint; })) {
        paintNumberedArrows(painter, scene, line, colour);
        return;
    }
    const BoardArt& art = scene.art();
    int placed = 0;
    for (const Move& move : line) {
        placed += move == Move::pass() ? 1 : 0;
        if (!move.namesPoint()) {
            continue;
        }
        const Seat seat = (scene.snapshot().turn + placed++) % static_cast<int>(scene.snapshot().seats.size());
        painter.save();
        painter.translate(art.centre(move.to));
        // Smaller than those that are played, so that the position can still be told from the line.
        painter.scale(0.76, 0.76);
        art.paintPiece(painter, seat, scene.look().game().info().kinds.front());
        painter.strokePath(art.pieceOutline(), QPen(colour, 3.5));
        paintText(painter, art.pieceOutline().boundingRect(), QString::number(placed), 22,
                  inkOn(scene.framing().colours[seat]), Qt::AlignCenter, QFont::Bold);
        painter.restore();
    }
}

void paintLeftOut(QPainter& painter, const BoardArt& art, const std::vector<Move>& moves) {
    painter.setPen(roundPen(QColor(0x4a4036), 3));
    painter.setBrush(QColor(255, 255, 255, 150));
    for (const Move& move : moves) {
        painter.drawEllipse(art.centre(move.to), 11, 11);
        painter.drawLine(QLineF(-7.5, 7.5, 7.5, -7.5).translated(art.centre(move.to)));
    }
}

} // namespace zhanqi
