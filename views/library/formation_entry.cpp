#include "views/library/formation_entry.h"

#include "views/board/board_picture.h"
#include "views/style/artwork.h"
#include "views/style/theme.h"

#include <QStyle>

namespace zhanqi {
namespace {

QSize thumbnailSize() {
    return {scaled(128), scaled(114)};
}

} // namespace

QPixmap formationThumbnail(const FormationRecord& record) {
    const Snapshot snapshot = record.snapshot();
    Framing framing = framingOf(record);
    std::ranges::transform(snapshot.pieces, std::back_inserter(framing.closeUp), &SeenPiece::point);
    return drawPixmap(thumbnailSize(), [&](QPainter& painter) {
        paintPosition(painter, {{}, thumbnailSize()}, *lookOf(*record.game).art(framing), snapshot);
    });
}

QSize FormationDelegate::sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const {
    return thumbnailSize() + QSize(8, 8);
}

void FormationDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    const bool selected = option.state.testFlag(QStyle::State_Selected);
    painter->save();
    painter->fillRect(option.rect, selected ? option.palette.highlight() : option.palette.base());
    painter->drawPixmap(option.rect.topLeft() + QPoint(4, 4), index.data(Qt::DecorationRole).value<QPixmap>());
    QRect words = option.rect.adjusted(thumbnailSize().width() + 12, 6, -4, -2);
    QFont font = option.font;
    font.setBold(true);
    painter->setFont(font);
    painter->setPen(option.palette.color(selected ? QPalette::HighlightedText : QPalette::Text));
    const int twoLines = 2 * QFontMetrics(font).lineSpacing();
    QRect heading;
    painter->drawText({words.topLeft(), QSize(words.width(), twoLines)}, Qt::TextWordWrap, index.data().toString(),
                      &heading);

    words.setTop(words.top() + std::min(heading.height(), twoLines) + 4);
    font.setBold(false);
    font.setPixelSize(scaled(12));
    const int line = QFontMetrics(font).lineSpacing();
    words.setHeight(words.height() / line * line);
    painter->setFont(font);
    painter->setPen(option.palette.color(selected ? QPalette::HighlightedText : QPalette::PlaceholderText));
    painter->drawText(words, Qt::TextWordWrap, index.data(kDetailsRole).toString());
    painter->restore();
}

} // namespace zhanqi
