#include "views/panels/move_delegate.h"

#include "views/style/theme.h"

#include <QAbstractItemView>
#include <QPainter>
#include <QTextLayout>

namespace zhanqi {
namespace {

int indent() {
    return scaled(23);
}

/// Wraps the words of the row, and returns its height.
int layOutRow(QTextLayout& words, const QStyleOptionViewItem& option, const QModelIndex& index) {
    const QString notation = index.data(MoveDelegate::kNotationRole).toString();
    const int width = static_cast<const QAbstractItemView*>(option.widget)->viewport()->width() - indent() - 4;
    QFont font = option.font;
    font.setBold(index.data(Qt::FontRole).value<QFont>().bold());
    words.setFont(font);
    words.setText(index.data().toString().chopped(notation.size()).trimmed().replace('\n', QChar::LineSeparator));
    words.beginLayout();
    int height = 0;
    qreal lastWidth = 0;
    for (QTextLine line = words.createLine(); line.isValid(); line = words.createLine()) {
        line.setLineWidth(width);
        line.setPosition(QPointF(0, height));
        height += scaled(15);
        lastWidth = line.naturalTextWidth();
    }
    words.endLayout();
    const bool fits = notation.isEmpty() || lastWidth + option.fontMetrics.horizontalAdvance(notation) + 4 <= width;
    return height + scaled(fits ? 4 : 19);
}

} // namespace

QSize MoveDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const {
    QTextLayout words;
    const QVariant fixed = index.data(Qt::SizeHintRole);
    return fixed.isValid() ? fixed.toSize() : QSize(1, layOutRow(words, option, index));
}

void MoveDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    const bool isSelected = option.state.testFlag(QStyle::State_Selected);
    const QVariant own = index.data(Qt::ForegroundRole);
    const QColor ink = own.isValid() ? own.value<QColor>() : theme().ink;
    QTextLayout words;
    layOutRow(words, option, index);
    painter->save();
    painter->setClipRect(option.rect);
    painter->fillRect(option.rect, isSelected ? theme().accent : Qt::transparent);
    index.data(Qt::DecorationRole)
        .value<QIcon>()
        .paint(painter, {option.rect.topLeft() + QPoint(3, scaled(2)), QSize(scaled(15), scaled(15))});
    painter->setPen(isSelected ? Qt::white : ink);
    words.draw(painter, option.rect.topLeft() + QPoint(indent(), scaled(2)));
    painter->setPen(isSelected ? Qt::white : theme().faintInk);
    const QString notation = index.data(kNotationRole).toString();
    const qreal baseline = option.rect.bottom() + 1 - scaled(2) - scaled(15) + words.lineAt(0).ascent();
    painter->drawText(QPointF(option.rect.right() - 4 - option.fontMetrics.horizontalAdvance(notation), baseline),
                      notation);
    painter->restore();
}

} // namespace zhanqi
