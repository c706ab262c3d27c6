#pragma once

#include "core/session/replay_line.h"

#include <QAbstractItemModel>

namespace zhanqi {

/// A replay's tree with a row for each run of moves that does not branch, and the branches beneath it. It stores
/// nothing, so the size of the tree does not matter.
class TreeModel : public QAbstractItemModel {
public:
    /// Keeps the reference.
    TreeModel(const ReplayLine& line, QObject* parent);

    /// Of the row that has that move. Invalid for the root.
    QModelIndex indexOf(MoveTree::Node node) const;
    /// The row's first move.
    static MoveTree::Node nodeAt(const QModelIndex& index) { return static_cast<MoveTree::Node>(index.internalId()); }

    QModelIndex index(int row, int column, const QModelIndex& parent) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& /*parent*/) const override { return 1; }
    QVariant data(const QModelIndex& index, int role) const override;

private:
    const PreviewTree& tree() const { return line_.tree(); }
    /// kNone unless it has exactly one.
    MoveTree::Node onlyChild(MoveTree::Node node) const;
    /// The node whose children are the rows beneath.
    MoveTree::Node branchingOf(const QModelIndex& index) const;
    QString textOf(MoveTree::Node first) const;

    const ReplayLine& line_;
};

} // namespace zhanqi
