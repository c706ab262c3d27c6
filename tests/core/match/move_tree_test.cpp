#include "tests/support/files.h"
#include "tests/support/suite.h"

using namespace zhanqi;
using namespace zhanqi::test;

class MoveTreeTest : public QObject {
    Q_OBJECT

    static Move move(int to) { return Move::play(0, to); }

private slots:
    void addingAKnownMoveFindsItsNode() {
        MoveTree tree;
        const MoveTree::Node first = tree.add(MoveTree::kRoot, move(1));
        tree.add(MoveTree::kRoot, move(2));
        QCOMPARE(tree.add(MoveTree::kRoot, move(1)), first);
        QCOMPARE(tree.children(MoveTree::kRoot).size(), 2U);
    }

    void promotingMakesANestedVariationTheMainLine() {
        MoveTree tree;
        tree.add(MoveTree::kRoot, move(1));
        const MoveTree::Node branch = tree.add(MoveTree::kRoot, move(2));
        tree.add(branch, move(3));
        tree.promote(tree.add(branch, move(4)));
        QCOMPARE(tree.mainLine(), (std::vector{move(2), move(4)}));
        QCOMPARE(tree.children(MoveTree::kRoot).size(), 2U);
    }

    void removingTheMainMoveLeavesItsAlternative() {
        MoveTree tree;
        const MoveTree::Node first = tree.add(MoveTree::kRoot, move(1));
        tree.add(MoveTree::kRoot, move(2));
        tree.remove(first);
        QCOMPARE(tree.mainLine(), std::vector{move(2)});
    }

    void aLineMayReachItsLimitButNotPassIt() {
        MoveTree tree;
        MoveTree::Node node = MoveTree::kRoot;
        while (tree.depth(node) < MoveTree::kMaxDepth) {
            node = tree.add(node, move(1));
        }
        QCOMPARE(tree.mainLine().size(), 100'000U);
        QCOMPARE(refusalOf([&] { tree.add(node, move(1)); }), Code::LineTooLong);
    }
};

ZHANQI_TEST(MoveTreeTest)
#include "move_tree_test.moc"
