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
    for (const ExploredMove& move : std::span(played).first(std::min(kMostDiscs, played.size()))) {
        if (move.move.namesPoint()) {
            paintShare(QRectF(-18, -10, 36, 20).translated(art.centre(move.move.to)), 10, kOtherMove,
                       move.games / games);
        }
    }
    for (const RatedMove& move : booked) {
        paintShare(QRectF(-18, -25, 36, 14).translated(art.centre(move.point)), 3, kBestMove, expectation(move.score));
    }
}

} // namespace zhanqi::gomoku
