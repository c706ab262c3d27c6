// Measures the window with a large match library. Usage: window_bench FOLDER_OF_REPLAYS

#include "app/replay/replay_page.h"
#include "core/formats/files.h"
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
    app.workspace().matches().import({source}, [](int /*done*/, int /*total*/) {});
    for (const QFileInfo& file : QDir(app.path("matches")).entryInfoList({"*.zqm"})) {
        for (int copy = 1; copy < kCopies; ++copy) {
            QFile::copy(file.filePath(), file.dir().filePath(QString::number(copy) + file.fileName()));
        }
    }
}

/// A RenLib of 1,010,100 moves, every one labelled: 100 first moves, each with 100 replies, each with 100 more.
QByteArray hugeLibrary() {
    constexpr int kWidth = 100;
    QByteArray bytes = QByteArray("\xFFRenLib\xFF\x03").leftJustified(20, '\xFF');
    const std::function<void(const QList<int>&)> addReplies = [&](const QList<int>& line) {
        for (int point = 0, added = 0; added < kWidth; ++point) {
            if (!line.contains(point)) {
                const bool isLeaf = line.size() == 2;
                bytes += static_cast<char>(point / 15 * 16 + point % 15 + 1);
                bytes += static_cast<char>((++added < kWidth ? 0x80 : 0) | (isLeaf ? 0x40 : 0) | 1);
                bytes += QByteArray("\0\1a\0", 4);
                if (!isLeaf) {
                    addReplies(line + QList{point});
                }
            }
        }
    };
    addReplies({});
    return bytes;
}

} // namespace

int main(int argc, char* argv[]) {
    const QApplication application(argc, argv);
    test::WindowDriver app;
    const auto start = [&](int /*number*/) { app.restart(); };
    measure("window opens, empty library", 9, start);
    fillLibrary(app, QApplication::arguments().value(1));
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

    writeBytes(app.path("huge.lib"), hugeLibrary());
    measure("open a RenLib of a million moves", 3,
            [&](int /*number*/) { app.window().openPaths({app.path("huge.lib")}); });
    return 0;
}
