#include "app/replay/tree_panel.h"

#include "views/game/narration.h"
#include "views/style/limited_edits.h"

#include <QHeaderView>

namespace zhanqi {
namespace {

constexpr int kMostFinds = 500;

/// The words around a find, on one line.
QString excerpt(const QString& comment, qsizetype at) {
    constexpr qsizetype kBefore = 12;
    constexpr qsizetype kLength = 70;
    const qsizetype from = std::max<qsizetype>(0, at - kBefore);
    return (from > 0 ? "…" : "") + comment.mid(from, kLength).simplified() +
           (comment.size() > from + kLength ? "…" : "");
}

} // namespace

TreePanel::TreePanel(ReplayLine& line) : line_(line) {
    sought_->setClearButtonEnabled(true);
    sought_->setMaxLength(kLongestName);
    bindText(sought_, "placeholderText", Tr::later("Search in comments"));
    bindText(tree_, "accessibleName", Tr::later("Tree"));
    tree_->setModel(model_);
    tree_->setHeaderHidden(true);
    tree_->setUniformRowHeights(true);
    tree_->setIndentation(12);
    tree_->setFocusPolicy(Qt::NoFocus);
    tree_->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    tree_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    tree_->header()->setResizeContentsPrecision(0);
    tree_->header()->setStretchLastSection(false);
    bindText(finds_, "accessibleName", Tr::later("Search in comments"));
    finds_->setWordWrap(true);
    finds_->setAlternatingRowColors(true);
    finds_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    finds_->setFocusPolicy(Qt::NoFocus);

    setLayoutOf(this, vbox({sought_, {tree_, 1}, {finds_, 1}, count_}, 4));

    afterTyping_.setSingleShot(true);
    afterTyping_.setInterval(250);
    afterTyping_.callOnTimeout(this, &TreePanel::search);
    connect(sought_, &QLineEdit::textChanged, &afterTyping_, qOverload<>(&QTimer::start));
    connect(sought_, &QLineEdit::returnPressed, this, [this] {
        if (afterTyping_.isActive()) {
            search();
        }
        goToFind((finds_->currentRow() + 1) % std::max(1, finds_->count()));
    });
    connect(finds_, &QListWidget::clicked, this, [this](const QModelIndex& index) { goToFind(index.row()); });
    connect(tree_, &QTreeView::clicked, this,
            [this](const QModelIndex& index) { line_.goToNode(TreeModel::nodeAt(index)); });
    connect(&line, &ReplayLine::moved, this, &TreePanel::showPlace);
    connect(&line, &ReplayLine::edited, tree_->viewport(), qOverload<>(&QWidget::update));
    connect(&line, &ReplayLine::opened, this, [this] {
        sought_->clear();
        search();
    });
    whenRestyled(this, [this] { search(); });
}

void TreePanel::beginSearch() {
    sought_->setFocus();
    sought_->selectAll();
}

void TreePanel::showPlace() {
    if (isVisible()) {
        const QModelIndex here = model_->indexOf(line_.node());
        tree_->setCurrentIndex(here);
        tree_->expand(here);
        tree_->scrollTo(here);
    }
}

void TreePanel::search() {
    afterTyping_.stop();
    const QString sought = sought_->text().trimmed();
    finds_->clear();
    tree_->setVisible(sought.isEmpty());
    finds_->setVisible(!sought.isEmpty());
    count_->setVisible(!sought.isEmpty());
    if (sought.isEmpty()) {
        return;
    }
    const MoveTree& tree = line_.tree().stored();
    const GameLook& look = lookOf(*line_.header().game);
    MoveTree::Node node = MoveTree::kRoot;
    for (; node != MoveTree::kNone && finds_->count() < kMostFinds; node = tree.nextInPreorder(node)) {
        if (tree.comment(node).empty()) {
            continue;
        }
        const QString comment = QString::fromStdString(tree.comment(node));
        if (const qsizetype at = comment.indexOf(sought, 0, Qt::CaseInsensitive); at >= 0) {
            QString move = Tr::tr("Start");
            if (node != MoveTree::kRoot) {
                move = QString("%1. %2")
                           .arg(look.game().moveCount(tree.movesTo(node)))
                           .arg(look.narrator().namesPoints() ? moveName(look, tree.move(node)) : QString());
            }
            (new QListWidgetItem(move + "  " + excerpt(comment, at), finds_))->setData(Qt::UserRole, node);
        }
    }
    count_->setText((node == MoveTree::kNone ? Tr::tr("Comments found: %1") : Tr::tr("Only the first %1 are listed."))
                        .arg(finds_->count()));
}

void TreePanel::goToFind(int row) {
    if (row >= finds_->count()) {
        return;
    }
    const MoveTree::Node node = finds_->item(row)->data(Qt::UserRole).toInt();
    if (line_.tree().find(line_.tree().movesTo(node)) == node) {
        finds_->setCurrentRow(row);
        line_.goToNode(node);
    } else {
        // It has been deleted since.
        search();
    }
}

} // namespace zhanqi
