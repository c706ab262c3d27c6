#pragma once

#include "app/replay/tree_model.h"
#include "views/style/widgets.h"

#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QTimer>
#include <QTreeView>

namespace zhanqi {

/// A replay's tree, and a search in its comments, whose finds take the tree's place while there is text to look for.
class TreePanel : public QWidget {
    Q_OBJECT

public:
    /// Keeps the reference.
    explicit TreePanel(ReplayLine& line);

    void beginSearch();

protected:
    void showEvent(QShowEvent* /*event*/) override { showPlace(); }

private:
    void showPlace();
    void search();
    void goToFind(int row);

    ReplayLine& line_;
    TreeModel* model_ = new TreeModel(line_, this);
    QTreeView* tree_ = withName("tree", new QTreeView);
    QLineEdit* sought_ = withName("sought", new QLineEdit);
    QListWidget* finds_ = withName("finds", new QListWidget);
    QLabel* count_ = withName("findCount", makeLabel({}, "quiet"));
    QTimer afterTyping_;
};

} // namespace zhanqi
