// Measures the window with large trees and, given replays, a large match library. Usage: window_bench [FOLDER]

#include "app/replay/replay_page.h"
#include "core/formats/files.h"
#include "core/formats/match_import.h"
#include "tests/support/files.h"
#include "tests/support/window_driver.h"

#include <QApplication>
#include <QScrollBar>
#include <QTableView>

namespace {

using namespace zhanqi;

constexpr int kCopies = 10;

/// Times `step`, with the painting that follows it.
void measure(const char* name, int count, const std::function<void(int)>& step) {
    std::vector<double> times;
    for (int number = 0; number < count; ++number) {
        QElapsedTimer timer;
        timer.start();
        step(number);
        QApplication::processEvents();
        QApplication::processEvents();
        times.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
    }
    std::ranges::sort(times);
    QTextStream(stdout) << name << ": median " << times[times.size() / 2] << " ms, worst " << times.back() << " ms\n";
}

void fillLibrary(test::WindowDriver& app, const QString& source) {
    importMatches(app.workspace().matches(), {source});
    for (const QFileInfo& file : QDir(app.path("matches")).entryInfoList({"*.zqm"})) {
        for (int copy = 1; copy < kCopies; ++copy) {
            QFile::copy(file.filePath(), file.dir().filePath(QString::number(copy) + file.fileName()));
        }
    }
}

/// Every move of the library is labelled.
void measureTree(int width) {
    test::WindowDriver app;
    QTextStream(stdout) << "RenLib of " << width + width * width + width * width * width << " moves\n";
    writeBytes(app.path("huge.lib"), test::fullRenLib(width, 3));
    measure("open", 1, [&](int /*number*/) { app.window().openPaths({app.path("huge.lib")}); });
    auto& comment = app.find<QPlainTextEdit>("comment");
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
    measure("rotate", 3, [&](int /*number*/) { app.chooseFromMenu("Rotate clockwise"); });
}

void measureLongComment() {
    test::WindowDriver app;
    writeBytes(app.path("long.sgf"), "(;C[" + QByteArray(300'000, 'w') + "];B[hh])");
    measure("open a comment of 300 KB without spaces", 3,
            [&](int /*number*/) { app.window().openPaths({app.path("long.sgf")}); });
}

void measureLibrary(const QString& replays) {
    test::WindowDriver app;
    const auto start = [&](int /*number*/) { app.restart(); };
    measure("window opens, empty library", 9, start);
    fillLibrary(app, replays);
    measure("window opens, full library", 9, start);

    const auto list = [&](int /*number*/) {
        app.restart();
        app.click("Replays");
        std::ignore = QTest::qWaitFor([&] { return !app.label("status").startsWith("Reading"); }, 600'000);
    };
    measure("first listing, in the background", 1, list);
    measure("later listings, in the background", 3, list);
    QTextStream(stdout) << app.label("status") << '\n';

    auto& table = app.find<QTableView>();
    Random random(1);
    measure("scroll", 200,
            [&](int /*number*/) { table.verticalScrollBar()->setValue(random.below(table.model()->rowCount())); });
    const QString typed = "south and north won";
    measure("filter keystroke", 20,
            [&](int number) { app.find<QLineEdit>("filter").setText(typed.left(19 - number)); });
    measure("sort", 6, [&](int column) { table.sortByColumn(column, Qt::DescendingOrder); });

    table.selectRow(0);
    measure("open the longest game", 1, [&](int /*number*/) { app.click("Open"); });
    auto& slider = app.find<QSlider>();
    measure("jump in it", 300, [&](int /*number*/) { slider.setValue(random.below(slider.maximum())); });
}

} // namespace

int main(int argc, char* argv[]) {
    const QApplication application(argc, argv);
    for (const int width : {3, 100, 222}) {
        measureTree(width);
    }
    measureLongComment();
    if (QApplication::arguments().size() > 1) {
        measureLibrary(QApplication::arguments()[1]);
    }
    return 0;
}
