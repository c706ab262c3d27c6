#include "views/siguo/seat_card.h"

#include "views/board/signs.h"
#include "views/siguo/siguo_tile.h"
#include "views/style/army_colours.h"
#include "views/style/artwork.h"
#include "views/style/theme.h"
#include "views/text/tr.h"

namespace zhanqi::siguo {
namespace {

constexpr qreal kWordsHeight = 66;
constexpr qreal kTotalHeight = 22;
constexpr int kLossColumns = 6;
/// As players list them.
constexpr std::array kListedRanks{Marshal, General,    MajorGeneral, Brigadier, Colonel, Major,
                                  Captain, Lieutenant, Engineer,     Bomb,      Mine,    Flag};

/// The rank's sign, and a pip for each copy in an army: solid for one that has certainly fallen. The cell is filled
/// once they all have.
void paintRankLosses(QPainter& painter, const QRectF& cell, Rank rank, int lost, const QColor& colour) {
    painter.setPen(lost > 0 ? QPen(colour.darker(140), 1) : QPen(withAlpha(theme().border, 170), 1));
    const bool isGone = lost == kCopies[rank];
    painter.setBrush(lost > 0 ? QBrush(withAlpha(colour, isGone ? 255 : 55)) : QBrush());
    painter.drawRoundedRect(cell, 4, 4);
    const QColor plainInk = lost > 0 ? theme().ink : withAlpha(theme().faintInk, 170);
    const QColor ink = isGone ? inkOn(colour) : plainInk;
    paintText(painter, cell.adjusted(2, 0, -12, 0), tileInitial(kindOf(rank)), 15, ink, Qt::AlignCenter,
              lost > 0 ? QFont::Bold : QFont::Normal);
    painter.setPen(QPen(ink, 0.8));
    for (int copy = 0; copy < kCopies[rank]; ++copy) {
        painter.setBrush(copy < lost ? QBrush(ink) : QBrush());
        painter.drawEllipse(QPointF(cell.right() - 9, cell.center().y() + 7 * (copy - (kCopies[rank] - 1) / 2.0)), 2.5,
                            2.5);
    }
}

} // namespace

void SeatCard::paint(QPainter& painter, const QRectF& rect) const {
    painter.setPen(isAlarming ? QPen(theme().danger, 2.5) : QPen(theme().border, 1));
    painter.setBrush(withAlpha(theme().field, isAlarming ? 255 : 150));
    painter.drawRoundedRect(rect, 10, 10);

    const QRectF inside = rect.adjusted(10, 4, -10, -6);
    const bool standsOut = isAlarming || isAnnounced;
    paintWrapped(painter, {inside.topLeft(), QSizeF(inside.width(), kWordsHeight - 4)}, deed, 17,
                 standsOut ? theme().danger : theme().ink, standsOut);

    const QRectF total(inside.left(), inside.top() + kWordsHeight, inside.width(), kTotalHeight);
    painter.setPen(QPen(theme().border, 1));
    painter.drawLine(total.topLeft(), total.topRight());
    const QString lost = Tr::tr("Lost: %1").arg(losses.total);
    paintText(painter, total, losses.uncertain == 0 ? lost : Tr::tr("%1 (%2 unknown)").arg(lost).arg(losses.uncertain),
              13, theme().ink, Qt::AlignLeft);
    if (hasShownFlag) {
        paintText(painter, total, Tr::tr("Flag shown"), 13, theme().danger, Qt::AlignRight, QFont::Bold);
    }

    const QSizeF cell(inside.width() / kLossColumns, (inside.bottom() - total.bottom()) / 2);
    for (int at = 0; at < kRankCount; ++at) {
        const int row = at / kLossColumns;
        const QPointF corner = total.bottomLeft() + QPointF(at % kLossColumns * cell.width(), row * cell.height());
        paintRankLosses(painter, QRectF(corner, cell).adjusted(1.5, 1.5, -1.5, -1.5), kListedRanks[at],
                        losses.certain[kListedRanks[at]], colour);
    }
}

} // namespace zhanqi::siguo
