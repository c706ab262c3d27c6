#include "views/siguo/siguo_tile.h"

#include "views/board/signs.h"
#include "views/siguo/siguo_look.h"
#include "views/siguo/text/siguo_names.h"
#include "views/style/artwork.h"
#include "views/style/theme.h"
#include "views/text/language.h"

namespace zhanqi::siguo {
namespace {

constexpr QRectF kFace(-23, -15, 46, 28);
constexpr qreal kThickness = 3.5;
constexpr qreal kRounding = 4.5;

void paintBlock(QPainter& painter, const QColor& colour) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0, 0, 0, 55));
    painter.drawRoundedRect(kFace.translated(1.2, kThickness + 1.6), kRounding, kRounding);
    painter.setBrush(colour.darker(175));
    painter.drawRoundedRect(kFace.translated(0, kThickness), kRounding, kRounding);
    QLinearGradient sheen(kFace.topLeft(), kFace.bottomLeft());
    sheen.setStops({{0, colour.lighter(122)}, {0.45, colour}, {1, colour.darker(110)}});
    painter.setPen(QPen(colour.darker(150), 0.8));
    painter.setBrush(sheen);
    painter.drawRoundedRect(kFace, kRounding, kRounding);
}

} // namespace

QPainterPath tileOutline() {
    QPainterPath outline;
    outline.addRoundedRect(kFace.adjusted(0, 0, 0, kThickness), kRounding, kRounding);
    return outline;
}

void paintTile(QPainter& painter, const TileColours& colours, const QString& emblem, Kind kind) {
    const auto& [colour, ink, seat] = colours;
    paintBlock(painter, colour);
    if (kind == kHiddenKind) {
        painter.setPen(QPen(withAlpha(ink, 60), 0.8));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(kFace.adjusted(3, 3, -3, -3), 2.5, 2.5);
        paintArtwork(painter, emblem, {-8, -9, 16, 16},
                     colour != seat          ? seat.lighter(170)
                     : ink.lightness() > 128 ? colour.lighter(165)
                                             : colour.darker(170));
        return;
    }
    if (const QString label = tileLabel(kind); isChinese()) {
        paintText(painter, kFace.adjusted(3, 0, -2, 0), label, label.front().isDigit() ? 21 : 18, ink, Qt::AlignCenter,
                  QFont::Bold);
    } else {
        const qreal shift = label.size() > 1 ? 2.5 : 0;
        paintArtwork(painter, QString("insignia/") + kind, {-18.5 - shift, -11.5 + shift / 2, 21 - shift, 21 - shift},
                     ink);
        paintText(painter, {3 - 2 * shift, kFace.top(), 18 + 2.5 * shift, kFace.height()}, label, 19, ink,
                  Qt::AlignCenter, QFont::Bold);
    }
    paintCornerEmblem(painter, emblem, seat);
}

void paintCornerEmblem(QPainter& painter, const QString& emblem, const QColor& colour) {
    paintEmblem(painter, {kFace.left() - 3.5, kFace.top() - 3.5, 11, 11}, emblem, colour);
}

QString tileLabel(Kind kind) {
    const QString number = rankNumber(rankOf(kind));
    return !number.isEmpty() ? number : isChinese() ? rankName(rankOf(kind)) : QChar(kind);
}

QString tileInitial(Kind kind) {
    const QString label = tileLabel(kind);
    if (label.front().isDigit()) {
        return label;
    }
    // Players say 雷, 旗 and 兵, which also keeps the Flag apart from the General.
    return kind == 'M' || kind == 'F' || kind == '1' ? label.right(1) : label.left(1);
}

} // namespace zhanqi::siguo
