// Measures the window with large trees.

#include "app/replay/replay_page.h"
#include "core/formats/files.h"
#include "tests/bench/measure.h"
#include "tests/support/files.h"
#include "tests/support/window_driver.h"

namespace {

using namespace zhanqi;

using test::measure;

/// Every move of the library is labelled.
void measureTree(int width) {
    test::WindowDriver app;
    QTextStream(stdout) << "RenLib of " << width + width * width + width * width * width << " moves\n";
    writeBytes(app.path("huge.lib"), test::fullRenLib(width, 3));
    measure("open", 1, [&](int /*number*/) { app.window().openPaths({app.path("huge.lib")}); });
    auto& comment = app.comment();
    measure("first key of a comment, until it is on disk", 1, [&](int /*number*/) {
        QTest::keyClick(&comment, 'x');
        std::ignore = QTest::qWaitFor([&] { return !QDir(app.path("unsaved")).entryList({"*.zqd"}).isEmpty(); });
    });
    measure("later keys, each on disk", 50, [&](int /*number*/) { QTest::keyClick(&comment, 'x'); });
    const std::array line{"o1", "o2", "n1", "h8", "h9", "i9", "g7", "j10"};
    measure("a stone, looked up in every order and orientation", line.size(),
            [&](int number) { app.clickAt(app.at(line[number])); });
    measure("undo and redo", 10, [&](int number) { app.click(number % 2 == 0 ? "Undo" : "Redo"); });
    measure("show the tree", 1, [&](int /*number*/) { app.click("Tree"); });
    auto& sought = app.find<QLineEdit>("sought");
    sought.setText("xx");
    measure("search in comments", 1, [&](int /*number*/) { QTest::keyClick(&sought, Qt::Key_Return); });
    measure("rotate", 3, [&](int /*number*/) { app.click("Rotate clockwise"); });
}

void measureLongComment() {
    test::WindowDriver app;
    writeBytes(app.path("long.sgf"), "(;C[" + QByteArray(300'000, 'w') + "];B[hh])");
    measure("open a comment of 300 KB without spaces", 3,
            [&](int /*number*/) { app.window().openPaths({app.path("long.sgf")}); });
}

} // namespace

int main(int argc, char* argv[]) {
    const QApplication application(argc, argv);
    for (const int width : {3, 100, 222}) {
        measureTree(width);
    }
    measureLongComment();
    return 0;
}
