#pragma once

#include "core/record/formation_record.h"

#include <QStyledItemDelegate>

namespace zhanqi {

/// Large enough to read each piece.
QPixmap formationThumbnail(const FormationRecord& record);

/// A list's entry for a formation: its thumbnail, a heading, and details in plain text.
class FormationDelegate : public QStyledItemDelegate {
public:
    static constexpr int kDetailsRole = Qt::UserRole;

    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
};

} // namespace zhanqi
