#include "views/board/tray.h"

#include "views/style/artwork.h"
#include "views/style/theme.h"

namespace zhanqi {
namespace {

constexpr int kColumns = 4;
constexpr qreal kTitleHeight = 28;

QRectF slotRect(const BoardArt& art, const std::string& kinds, Kind kind) {
    const QRectF area = art.trayRect().adjusted(6, kTitleHeight, -6, -6);
    const auto slot = static_cast<int>(kinds.find(kind));
    const int rows = (static_cast<int>(kinds.size()) + kColumns - 1) / kColumns;
    const int row = slot / kColumns;
    const QSizeF size(area.width() / kColumns, area.height() / rows);
    return {area.topLeft() + QPointF(slot % kColumns * size.width(), row * size.height()), size};
}

} // namespace

QPointF Tray::slotCentre(const BoardArt& art, Kind kind) const {
    return slotRect(art, kinds, kind).center() - QPointF(8, 0);
}

Kind Tray::kindAt(const BoardArt& art, QPointF position) const {
    const auto found =
        std::ranges::find_if(pieces, [&](Kind kind) { return slotRect(art, kinds, kind).contains(position); });
    return found == pieces.end() ? kHiddenKind : *found;
}

void Tray::paint(QPainter& painter, const BoardArt& art) const {
    const QRectF rect = art.trayRect();
    painter.setPen(QPen(theme().border, 1));
    painter.setBrush(withAlpha(theme().field, 130));
    painter.drawRoundedRect(rect, 10, 10);
    paintText(painter, {rect.left() + 12, rect.top() + 4, rect.width() - 24, kTitleHeight - 6}, title, 13,
              theme().faintInk, Qt::AlignLeft);
    for (const Kind kind : kinds) {
        const auto count = std::ranges::count(pieces, kind);
        painter.save();
        painter.translate(slotCentre(art, kind));
        if (count == 0) {
            painter.strokePath(art.pieceOutline(), QPen(theme().border, 1, Qt::DashLine));
        } else {
            art.paintPiece(painter, seat, kind);
            const QRectF beside(art.pieceOutline().boundingRect().right() + 2, -10, 20, 20);
            paintText(painter, beside, count > 1 ? QString("×%1").arg(count) : "", 13, theme().ink, Qt::AlignLeft);
        }
        painter.restore();
    }
}

Tray lossesOf(const Game& game, const Snapshot& snapshot, Seat seat, const QString& title) {
    Tray tray{title, seat, game.info().kinds, {}};
    for (const SeenPiece& piece : snapshot.pieces) {
        if (piece.seat == seat && piece.point == kNoPoint && piece.kind != kHiddenKind) {
            tray.pieces += piece.kind;
        }
    }
    return tray;
}

} // namespace zhanqi
