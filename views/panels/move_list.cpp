#include "views/panels/move_list.h"

#include "views/board/signs.h"
#include "views/game/narration.h"
#include "views/panels/move_delegate.h"
#include "views/style/appearance.h"
#include "views/style/artwork.h"
#include "views/style/theme.h"
#include "views/style/widgets.h"

#include <QGuiApplication>

namespace zhanqi {

void MoveListModel::setLine(const GameLook& look, const std::vector<QColor>& colours, std::vector<Row> rows) {
    beginResetModel();
    look_ = &look;
    rows_ = std::move(rows);
    numbers_.clear();
    std::ranges::for_each(rows_, [this](const Row& row) { number(row); });
    summaries_.clear();
    emblems_.clear();
    const QRect icon(0, 0, 32, 32);
    for (Seat seat = 0; seat < std::ssize(colours); ++seat) {
        emblems_ += QIcon(drawPixmap(
            icon.size(), [&](QPainter& painter) { paintEmblem(painter, icon, look.emblem(seat), colours[seat]); }));
    }
    emblems_ += QIcon(drawPixmap(icon.size(), [](QPainter& /*painter*/) {}));
    endResetModel();
}

void MoveListModel::append(Row row) {
    beginInsertRows({}, rowCount(), rowCount());
    number(rows_.emplace_back(std::move(row)));
    endInsertRows();
}

void MoveListModel::number(const Row& row) {
    numbers_.push_back(numbers_.empty() ? 0 : numbers_.back() + (look_->game().isNumbered(row.ply.move) ? 1 : 0));
}

QString MoveListModel::prefixOf(int row) const {
    return numbers_[row] == numbers_[row - 1] ? QString() : QString("%1. ").arg(numbers_[row]);
}

void MoveListModel::setHasComment(int row, bool hasComment) {
    if (row < rowCount()) {
        rows_[row].hasComment = hasComment;
        emit dataChanged(index(row), index(row));
    }
}

int MoveListModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

void MoveListModel::reword() {
    emit layoutAboutToBeChanged();
    summaries_.clear();
    emit layoutChanged();
}

QString MoveListModel::summaryOf(int row) const {
    QString& summary = summaries_[row];
    if (summary.isEmpty()) {
        summary = summarise(*look_, rows_[row].ply, *rows_[row].seen);
    }
    return summary;
}

QString MoveListModel::textOf(int row) const {
    const Row& shown = rows_[row];
    const QString marks = QString(shown.hasAlternatives ? "+ " : "") + (shown.hasComment ? "* " : "") +
                          (shown.remark ? '[' + shown.remark() + "] " : QString());
    return row == 0 ? marks + Tr::tr("Start") : prefixOf(row) + marks + summaryOf(row);
}

QVariant MoveListModel::data(const QModelIndex& index, int role) const {
    const Row& row = rows_[index.row()];
    const bool isStart = index.row() == 0;
    if (row.lostOnTime && (role == Qt::DisplayRole || role == Qt::ToolTipRole)) {
        return prefixOf(index.row()) + lossOnTimeText(*look_, row.ply);
    }
    if (role == Qt::DisplayRole) {
        return textOf(index.row());
    }
    if (role == MoveDelegate::kNotationRole && !isStart) {
        const QString notation = moveName(*look_, row.ply.move);
        return summaryOf(index.row()).endsWith("  " + notation) ? notation : QString();
    }
    if (role == Qt::SizeHintRole) {
        // In a very long game only what matters most is measured and wrapped, which spares the list the wording of
        // every row. A row with no notation has only its words, so they are never cut short.
        constexpr int kMostRowsToWrap = 1200;
        const bool wraps = (rowCount() <= kMostRowsToWrap && look_->gesture() == Gesture::Carry) ||
                           row.ply.find<Battle>() != nullptr || !look_->narrator().namesPoints() ||
                           look_->narrator().announces(row.ply);
        return wraps ? QVariant() : QSize(1, scaled(19));
    }
    if (role == Qt::ForegroundRole && (row.remark || look_->narrator().announces(row.ply))) {
        return row.isPraised ? theme().allowed : theme().danger;
    }
    if (role == Qt::FontRole && touchesViewer(row.ply, *row.seen)) {
        QFont bold;
        bold.setBold(true);
        return bold;
    }
    if (role == Qt::DecorationRole) {
        const Seat actor = row.ply.move.type == Move::Type::Leave ? row.ply.move.seat : row.ply.seat;
        // A choice is made by a player, whose colour it may change.
        return isStart || (row.ply.move.isChoice() && !row.ply.move.namesPoint()) ? emblems_.last() : emblems_[actor];
    }
    return role == Qt::ToolTipRole && !isStart ? narrate(*look_, row.ply, *row.seen) : QVariant();
}

namespace {

/// What is above and below it comes and goes from move to move, which must not hide the current one.
class MoveListView : public QListView {
    void resizeEvent(QResizeEvent* event) override {
        QListView::resizeEvent(event);
        scrollTo(currentIndex());
    }
};

} // namespace

QListView* makeMoveList(MoveListModel* model) {
    auto* list = new MoveListView;
    bindText(list, "accessibleName", Tr::later("Moves"));
    list->setObjectName("moves");
    list->setModel(model);
    list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    list->setFocusPolicy(Qt::NoFocus);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setMinimumHeight(22);
    list->setWordWrap(true);
    list->setResizeMode(QListView::Adjust);
    list->setItemDelegate(new MoveDelegate(list));
    whenRestyled(list, [model] { model->reword(); });
    return list;
}

} // namespace zhanqi
