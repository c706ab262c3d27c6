#include "app/replay/tree_model.h"

#include "views/board/note_signs.h"
#include "views/game/narration.h"

#include <QFont>

namespace zhanqi {

void TreeModel::setLine(const ReplayLine& line) {
    const auto reset = [this, &line] {
        beginResetModel();
        line_ = &line;
        endResetModel();
    };
    reset();
    connect(&line, &ReplayLine::treeChanged, this, reset);
}

bool TreeModel::hasOneChild(MoveTree::Node node) const {
    return tree().firstChild(node) != MoveTree::kNone && tree().nextSibling(tree().firstChild(node)) == MoveTree::kNone;
}

MoveTree::Node TreeModel::branchingOf(const QModelIndex& index) const {
    MoveTree::Node node = index.isValid() ? nodeAt(index) : MoveTree::kRoot;
    while (index.isValid() && hasOneChild(node)) {
        node = tree().firstChild(node);
    }
    return node;
}

QModelIndex TreeModel::indexOf(MoveTree::Node node) const {
    if (node == MoveTree::kRoot) {
        return {};
    }
    while (tree().parent(node) != MoveTree::kRoot && hasOneChild(tree().parent(node))) {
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
    return line_ == nullptr ? 0 : static_cast<int>(tree().children(branchingOf(parent)).size());
}

QString TreeModel::textOf(MoveTree::Node first) const {
    constexpr int kMovesShown = 4;
    const GameLook& look = lookOf(*line_->header().game);
    QStringList words;
    if (look.game().isNumbered(tree().move(first))) {
        words += QString("%1.").arg(look.game().moveCount(tree().movesTo(first)));
    }
    int count = 0;
    bool hasComment = false;
    for (auto node = first; node != MoveTree::kNone;
         node = hasOneChild(node) ? tree().firstChild(node) : MoveTree::kNone) {
        hasComment = hasComment || !tree().comment(node).empty();
        if (++count <= kMovesShown) {
            words += moveName(look, tree().move(node));
        }
        for (const Label& label : count == 1 ? tree().labels(tree().parent(node)) : std::vector<Label>()) {
            if (label.point == tree().move(node).to) {
                words += '[' + shownText(label) + ']';
            }
        }
    }
    return words.join(' ') + (count > kMovesShown ? " …" : "") + (hasComment ? " *" : "");
}

QVariant TreeModel::data(const QModelIndex& index, int role) const {
    if (role == Qt::FontRole && line_->isTemporary(nodeAt(index))) {
        QFont italic;
        italic.setItalic(true);
        return italic;
    }
    return role == Qt::DisplayRole ? textOf(nodeAt(index)) : QVariant();
}

} // namespace zhanqi
