// Measures the match library, painting included. Usage: library_bench SOURCE [COPIES]
// SOURCE is a file or folder to import. A file of one game a line can be imported in several varied copies.

#include "app/library/library_page.h"
#include "core/formats/bytes.h"
#include "core/library/match_import.h"
#include "tests/bench/measure.h"
#include "tests/support/window_driver.h"

#include <QScrollBar>
#include <QTreeWidget>

namespace {

using namespace zhanqi;
using test::measure;

void printPeakMemory() {
    QFile status("/proc/self/status");
    for (const QByteArray& line : (status.open(QIODevice::ReadOnly) ? status.readAll() : QByteArray()).split('\n')) {
        if (line.startsWith("VmHWM")) {
            QTextStream(stdout) << "peak memory so far: " << line.mid(6).trimmed() << '\n';
        }
    }
}

/// Other games from the same lines: mirrored by the low two bits of `number`, and shortened by the rest.
QByteArray variedGames(const QByteArray& lines, int number) {
    QByteArray varied;
    for (const QByteArray& line : lines.split('\n')) {
        const QList<QByteArray> moves = line.simplified().split(' ');
        for (const QByteArray& move : moves.first(std::max<qsizetype>(0, moves.size() - number / 4))) {
            const int row = move.mid(1).toInt();
            const char column =
                row == 0 || number % 2 == 0 ? *move.constData() : static_cast<char>('a' + 'o' - move[0]);
            varied += (row == 0 ? move : column + QByteArray::number(number / 2 % 2 == 0 ? row : 16 - row)) + ' ';
        }
        varied += '\n';
    }
    return varied;
}

void measureImport(test::WindowDriver& app, const QString& source, int copies) {
    ImportRequest request{.sources = {source}, .options = {.rules = QFileInfo(source).isDir() ? "" : "renju"}};
    for (int copy = 1; copy < copies; ++copy) {
        request.sources += app.path(QString("copy-%1.txt").arg(copy));
        writeBytes(request.sources.last(), variedGames(readBytes(source), copy));
    }
    measure("import", 1, [&](int /*number*/) { importMatches(app.workspace().library(), request); });
    printPeakMemory();
}

void measureList(test::WindowDriver& app) {
    auto& table = app.find<QTableView>();
    Random random(1);
    measure("scroll", 100,
            [&](int /*number*/) { table.verticalScrollBar()->setValue(random.below(table.model()->rowCount())); });
    const auto sort = [&](int number) {
        table.sortByColumn(number % 8 + 1, number < 8 ? Qt::AscendingOrder : Qt::DescendingOrder);
    };
    const auto type = [&](int number) { app.find<QLineEdit>("filter").setText(QString("black won").left(8 - number)); };
    const auto choose = [&](int number) {
        auto& box = app.find<QComboBox>(std::array{"byRules", "byOpening", "byResult"}[number / 4]);
        box.setCurrentIndex(std::min((number + 1) % 4, box.count() - 1));
    };
    measure("sort by each column", 16, sort);
    for (const int column : {MatchListModel::DateColumn, MatchListModel::LengthColumn}) {
        table.sortByColumn(column, Qt::DescendingOrder);
        QTextStream(stdout) << "in the order of " << table.model()->headerData(column, Qt::Horizontal).toString()
                            << '\n';
        measure("  a key in the search box", 9, type);
        measure("  filter by rules, opening or result", 12, choose);
        measure("  filter by length", 6,
                [&](int number) { app.find<QSpinBox>("fewestMoves").setValue(50 - 10 * number); });
    }
    app.find<QSpinBox>("fewestMoves").setValue(20);
    measure("sort by each column, under a filter", 16, sort);
    app.click("Clear the filters");
}

/// With every game in one collection, and under one tag.
void measureParts(test::WindowDriver& app) {
    auto& parts = app.find<QListWidget>("collections");
    const auto type = [&](int number) { app.find<QLineEdit>("filter").setText(QString("black won").left(8 - number)); };
    parts.setCurrentRow(2, QItemSelectionModel::ClearAndSelect);
    measure("a key in the search box, in a collection", 9, type);
    app.find<QTableView>().selectAll();
    measure("make every game a favourite", 1, [&](int /*number*/) { app.click("Favourite"); });
    measure("choose the favourites", 1,
            [&](int /*number*/) { parts.setCurrentRow(3, QItemSelectionModel::ClearAndSelect); });
    measure("a key in the search box, under that tag", 9, type);
    parts.setCurrentRow(0, QItemSelectionModel::ClearAndSelect);
    app.find<QTableView>().selectRow(0);
    measure("then change one favourite", 3, [&](int /*number*/) { app.click("Favourite"); });
}

void measureExplorers(test::WindowDriver& app) {
    measure("formations", 5, [&](int /*number*/) { app.click("Formation statistics"); });
    if (auto& players = app.find<QComboBox>("byPlayer"); players.count() > 0) {
        measure("one player's habits", 1, [&](int /*number*/) { players.setCurrentIndex(0); });
    }
    measure("open the explorer", 1, [&](int /*number*/) { app.click("Gomoku explorer"); });
    auto& moves = app.find<QTreeWidget>("exploredMoves");
    if (moves.topLevelItemCount() > 0) {
        measure("explorer, along the most played line", 12,
                [&](int /*number*/) { emit moves.clicked(moves.model()->index(0, 0)); });
        measure("explorer, back to the empty board", 12, [&](int /*number*/) { app.press(Qt::Key_Left); });
    }
}

} // namespace

int main(int argc, char* argv[]) {
    const QApplication application(argc, argv);
    const QStringList arguments = QApplication::arguments();
    if (arguments.size() < 2) {
        QTextStream(stderr) << "Usage: library_bench SOURCE [COPIES]\n";
        return 2;
    }
    const QTemporaryDir cache;
    qputenv("XDG_CACHE_HOME", QFile::encodeName(cache.path()));
    test::WindowDriver app;
    const auto start = [&](int /*number*/) { app.restart(); };
    measure("window opens, empty library", 9, start);
    measureImport(app, arguments[1], arguments.value(2, "1").toInt());
    measure("window opens, full library", 9, start);
    measure("the list shows", 1, [&](int /*number*/) { app.click("Replays"); });
    measure("its collections and choices follow", 1, [&](int /*number*/) {
        std::ignore = QTest::qWaitFor([&] { return !app.label("status").contains("Reading"); }, 600'000);
    });
    QTextStream(stdout) << app.label("status") << '\n';
    measureList(app);
    measureParts(app);
    measureExplorers(app);
    return 0;
}
