#pragma once

#include <QStyledItemDelegate>

namespace zhanqi {

/// A row of the move list: its emblem, its words wrapped, and any notation faint at the end of the last line.
class MoveDelegate : public QStyledItemDelegate {
public:
    /// The end of the row's text, if that is notation.
    static constexpr int kNotationRole = Qt::UserRole;

    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
};

} // namespace zhanqi
