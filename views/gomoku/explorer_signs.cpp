#include "views/gomoku/explorer_signs.h"

#include "views/style/artwork.h"

namespace zhanqi::gomoku {

void paintExplored(QPainter& painter, const BoardArt& art, const std::vector<ExploredMove>& played,
                   const std::vector<RatedMove>& booked) {
    constexpr std::size_t kMostDiscs = 10;
    const auto paintShare = [&](const QRectF& rect, qreal radius, const QColor& colour, double share) {
        painter.setPen(QPen(Qt::white, 1));
        painter.setBrush(colour);
        painter.drawRoundedRect(rect, radius, radius);
        paintText(painter, rect, QString("%1%").arg(qRound(100 * share)), 12, Qt::white, Qt::AlignCenter, QFont::Bold);
    };
    double games = 0;
    for (const ExploredMove& move : played) {
        games += move.games;
    }
    const auto shown = std::span(played).first(std::min(kMostDiscs, played.size()));
    // Where a point has both, they share it.
    const QRectF whole(-18, -10, 36, 20);
    for (const ExploredMove& move : shown) {
        const qreal down = std::ranges::count(booked, move.move.to, &RatedMove::point) > 0 ? 10 : 0;
        if (move.move.namesPoint()) {
            paintShare(whole.translated(art.centre(move.move.to) + QPointF(0, down)), 10, kOtherMove,
                       move.games / games);
        }
    }
    for (const RatedMove& move : booked) {
        const qreal up =
            std::ranges::count(shown, move.point, [](const ExploredMove& any) { return any.move.to; }) > 0 ? 10 : 0;
        paintShare(whole.translated(art.centre(move.point) - QPointF(0, up)), 3, kBestMove, expectation(move.score));
    }
}

} // namespace zhanqi::gomoku
