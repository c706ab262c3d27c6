#include "views/panels/move_list.h"

#include "views/board/signs.h"
#include "views/game/narration.h"
#include "views/style/appearance.h"
#include "views/style/artwork.h"
#include "views/style/theme.h"
#include "views/style/widgets.h"
#include "views/text/tr.h"

#include <QGuiApplication>

namespace zhanqi {

void MoveListModel::setLine(const GameLook& look, const std::vector<QColor>& colours, std::vector<Row> rows) {
    beginResetModel();
    look_ = &look;
    rows_ = std::move(rows);
    emblems_.clear();
    const QRect icon(0, 0, 16, 16);
    for (Seat seat = 0; seat < std::ssize(colours); ++seat) {
        emblems_ += drawPixmap(
            icon.size(), [&](QPainter& painter) { paintEmblem(painter, icon, look.emblem(seat), colours[seat]); });
    }
    emblems_ += drawPixmap(icon.size(), [](QPainter& /*painter*/) {});
    endResetModel();
}

void MoveListModel::append(Row row) {
    beginInsertRows({}, rowCount(), rowCount());
    rows_.push_back(std::move(row));
    endInsertRows();
}

void MoveListModel::setHasComment(int row, bool hasComment) {
    rows_[row].hasComment = hasComment;
    emit dataChanged(index(row), index(row));
}

int MoveListModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

QString MoveListModel::announcementOf(const Row& row) const {
    return row.ply.find<Moved>() != nullptr ? look_->narrator().announcement(row.ply, *row.seen) : QString();
}

QVariant MoveListModel::data(const QModelIndex& index, int role) const {
    const Row& row = rows_[index.row()];
    const bool isStart = index.row() == 0;
    if (row.lostOnTime && (role == Qt::DisplayRole || role == Qt::ToolTipRole)) {
        return QString("%1. %2").arg(index.row()).arg(lossOnTimeText(*look_, row.ply));
    }
    if (role == Qt::DisplayRole) {
        const QString marks = QString(row.hasAlternatives ? "+ " : "") + (row.hasComment ? "* " : "") +
                              (row.remark ? '[' + row.remark() + "] " : QString());
        return isStart ? marks + Tr::tr("Start of the game")
                       : QString("%1. %2%3").arg(index.row()).arg(marks, summarise(*look_, row.ply, *row.seen));
    }
    if (role == Qt::SizeHintRole) {
        // Spares the list the wording of every row whenever it is laid out.
        const QString announcement = announcementOf(row);
        const auto lines = static_cast<int>(announcement.isEmpty() ? 1 : 2 + announcement.count('\n'));
        return QSize(1, lines * QFontMetrics(QGuiApplication::font()).lineSpacing() + 4);
    }
    if (role == Qt::ForegroundRole && (row.remark || !announcementOf(row).isEmpty())) {
        return row.isPraised ? theme().allowed : theme().danger;
    }
    if (role == Qt::FontRole && touchesViewer(row.ply, *row.seen)) {
        QFont bold;
        bold.setBold(true);
        return bold;
    }
    if (role == Qt::DecorationRole) {
        const Seat actor = row.ply.move.type == Move::Type::Leave ? row.ply.move.seat : row.ply.seat;
        return isStart ? emblems_.last() : emblems_[actor];
    }
    return role == Qt::ToolTipRole && !isStart ? narrate(*look_, row.ply, *row.seen) : QVariant();
}

QListView* makeMoveList(MoveListModel* model) {
    auto* list = new QListView;
    bindText(list, "accessibleName", Tr::later("Moves"));
    list->setObjectName("moves");
    list->setModel(model);
    list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    list->setFocusPolicy(Qt::NoFocus);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setMinimumHeight(22);
    whenRestyled(list, [list] { list->viewport()->update(); });
    return list;
}

} // namespace zhanqi
