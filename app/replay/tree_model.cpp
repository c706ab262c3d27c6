#include "app/replay/tree_model.h"

#include "views/board/note_signs.h"
#include "views/game/narration.h"

#include <QFont>

namespace zhanqi {

TreeModel::TreeModel(const ReplayLine& line, QObject* parent) : QAbstractItemModel(parent), line_(line) {
    connect(&line, &ReplayLine::treeChanged, this, [this] {
        beginResetModel();
        endResetModel();
    });
}

MoveTree::Node TreeModel::onlyChild(MoveTree::Node node) const {
    const std::vector<MoveTree::Node> children = tree().children(node);
    return children.size() == 1 ? children.front() : MoveTree::kNone;
}

MoveTree::Node TreeModel::branchingOf(const QModelIndex& index) const {
    MoveTree::Node node = index.isValid() ? nodeAt(index) : MoveTree::kRoot;
    while (index.isValid() && onlyChild(node) != MoveTree::kNone) {
        node = onlyChild(node);
    }
    return node;
}

QModelIndex TreeModel::indexOf(MoveTree::Node node) const {
    if (node == MoveTree::kRoot) {
        return {};
    }
    while (tree().parent(node) != MoveTree::kRoot && onlyChild(tree().parent(node)) == node) {
        node = tree().parent(node);
    }
    const std::vector<MoveTree::Node> rows = tree().children(tree().parent(node));
    return createIndex(static_cast<int>(std::ranges::find(rows, node) - rows.begin()), 0, node);
}

QModelIndex TreeModel::index(int row, int column, const QModelIndex& parent) const {
    return hasIndex(row, column, parent) ? createIndex(row, column, tree().children(branchingOf(parent))[row])
                                         : QModelIndex();
}

QModelIndex TreeModel::parent(const QModelIndex& child) const {
    return child.isValid() ? indexOf(tree().parent(nodeAt(child))) : QModelIndex();
}

int TreeModel::rowCount(const QModelIndex& parent) const {
    return static_cast<int>(tree().children(branchingOf(parent)).size());
}

QString TreeModel::textOf(MoveTree::Node first) const {
    constexpr int kMovesShown = 4;
    const GameLook& look = lookOf(*line_.header().game);
    QStringList words;
    if (look.game().isNumbered(tree().move(first))) {
        words += QString("%1.").arg(look.game().moveCount(tree().movesTo(first)));
    }
    int count = 0;
    bool hasComment = false;
    for (auto node = first; node != MoveTree::kNone; node = onlyChild(node)) {
        hasComment = hasComment || !tree().stored().comment(node).empty();
        if (++count <= kMovesShown) {
            words += moveName(look, tree().move(node));
        }
        for (const Label& label : count == 1 ? tree().stored().labels(tree().parent(node)) : std::vector<Label>()) {
            if (label.point == tree().move(node).to) {
                words += '[' + shownText(label) + ']';
            }
        }
    }
    if (!look.narrator().namesPoints()) {
        words = {words.front(), Tr::tr("%n move(s)", nullptr, count)};
    } else if (count > kMovesShown) {
        words += "…";
    }
    return words.join(' ') + (hasComment ? " *" : "");
}

QVariant TreeModel::data(const QModelIndex& index, int role) const {
    if (role == Qt::FontRole && PreviewTree::isPreviewed(nodeAt(index))) {
        QFont italic;
        italic.setItalic(true);
        return italic;
    }
    return role == Qt::DisplayRole ? textOf(nodeAt(index)) : QVariant();
}

} // namespace zhanqi
