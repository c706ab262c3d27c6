// Works the window at random, and checks each screen that it comes to. ZHANQI_CLICKS and ZHANQI_SEED ask for a longer
// run.
#include "core/formats/files.h"
#include "core/registry.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"

#include <QAccessible>
#include <QtWidgets>

using namespace zhanqi;
using namespace zhanqi::test;

namespace {

class Monkey {
public:
    Monkey(WindowDriver& app, int seed) : app_(app), random_(seed) {
        app.otherwise([this](QDialog& dialog) { answer(dialog); });
    }

    void act() {
        if (auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget())) {
            QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(random_.pick(menu->actions())).center());
            return;
        }
        const QList<BoardView*> boards = usable<BoardView>(app_.window());
        const int roll = random_.below(100);
        if (roll < 55 && !boards.isEmpty()) {
            touch(*boards.first());
        } else if (roll < 93) {
            poke(app_.window());
        } else {
            QList<QToolButton*> openers = usable<QToolButton>(app_.window());
            openers.removeIf([](const QToolButton* button) { return button->menu() == nullptr; });
            useMenu(*random_.pick(openers)->menu());
        }
    }

private:
    template <class Widget> static QList<Widget*> usable(const QWidget& parent) {
        QList<Widget*> widgets = parent.findChildren<Widget*>();
        widgets.removeIf([](const Widget* widget) { return !widget->isVisible() || !widget->isEnabled(); });
        return widgets;
    }

    void touch(BoardView& board) {
        const Snapshot shown = board.board().snapshot();
        Point point = random_.pick(board.board().art().points());
        if (!board.destinations().empty() && random_.below(5) > 0) {
            point = random_.pick(board.destinations()).to;
        } else if (!board.isCarrying() && !shown.pieces.empty() && board.board().look().gesture() == Gesture::Carry) {
            for (int attempt = 0; attempt < 6; ++attempt) {
                const SeenPiece piece = random_.pick(shown.pieces);
                point = piece.point != kNoPoint && (attempt == 0 || piece.seat == shown.turn) ? piece.point : point;
            }
        }
        board.describe(point);
        if (random_.below(6) == 0) {
            QTest::keyClick(
                &board, random_.pick(std::array{Qt::Key_Left, Qt::Key_Up, Qt::Key_Right, Qt::Key_Down, Qt::Key_Return,
                                                Qt::Key_Backspace, Qt::Key_Escape, Qt::Key_Plus, Qt::Key_0}));
        } else {
            QTest::mouseMove(board.viewport(), board.positionOf(point));
            QTest::mouseClick(board.viewport(), random_.below(10) == 0 ? Qt::RightButton : Qt::LeftButton, {},
                              board.positionOf(point));
        }
    }

    void poke(const QWidget& window) {
        QList<QWidget*> widgets = usable<QWidget>(window);
        widgets.removeIf([](const QWidget* widget) {
            return !std::ranges::any_of(std::array{"QAbstractButton", "QComboBox", "QAbstractItemView", "QLineEdit",
                                                   "QPlainTextEdit", "QSlider", "QTabBar"},
                                        [&](const char* type) { return widget->inherits(type); });
        });
        if (widgets.isEmpty()) {
            return;
        }
        QWidget* widget = random_.pick(widgets);
        const QPoint spot(random_.below(widget->width()), random_.below(widget->height()));
        if (const auto* opener = qobject_cast<QPushButton*>(widget); opener != nullptr && opener->menu() != nullptr) {
            // A click would not return until the menu had closed.
            useMenu(*opener->menu());
        } else if (const auto* more = qobject_cast<QToolButton*>(widget); more != nullptr && more->menu() != nullptr) {
            useMenu(*more->menu());
        } else if (auto* button = qobject_cast<QAbstractButton*>(widget)) {
            button->click();
        } else if (auto* list = qobject_cast<QAbstractItemView*>(widget)) {
            QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, spot / 4);
        } else if (widget->inherits("QComboBox")) {
            QTest::keyClick(widget, random_.below(2) == 0 ? Qt::Key_Up : Qt::Key_Down);
        } else if (widget->inherits("QSlider") || widget->inherits("QTabBar")) {
            QTest::mouseClick(widget, Qt::LeftButton, {}, spot);
        } else {
            QTest::keyClick(widget, random_.pick(std::array{Qt::Key_E, Qt::Key_Backspace, Qt::Key_Less}));
        }
    }

    void useMenu(QMenu& menu) {
        emit menu.aboutToShow();
        QAction* action = menu.isEmpty() ? nullptr : random_.pick(menu.actions());
        if (action != nullptr && action->menu() != nullptr) {
            useMenu(*action->menu());
            return;
        }
        // It neither quits nor turns the sound on.
        if (action != nullptr && action->isVisible() && action->shortcut() != QKeySequence("Ctrl+Q") &&
            action->shortcut() != QKeySequence("Ctrl+Shift+M")) {
            action->trigger();
        }
    }

    void answer(QDialog& dialog) {
        // A file dialog would lead out of the test's own folder.
        if (dialog.inherits("QFileDialog")) {
            dialog.reject();
        } else {
            // Later, since the driver's timer cannot fire again for a dialog opened from within it.
            QTimer::singleShot(0, &dialog, [this, &dialog] {
                if (&dialog == QApplication::activeModalWidget()) {
                    poke(dialog);
                }
            });
        }
    }

    WindowDriver& app_;
    Random random_;
};

/// Whatever takes the keyboard has a name, and the page fits the window.
QString flawOnScreen(MainWindow& window) {
    for (QWidget* widget : window.findChildren<QWidget*>()) {
        const bool isStop = widget->isVisible() && (widget->focusPolicy() & Qt::TabFocus) != 0 &&
                            widget->focusProxy() == nullptr && !widget->inherits("QHeaderView");
        if (isStop && QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty()) {
            return QString("No accessible name: ") + widget->metaObject()->className() + ' ' + widget->objectName();
        }
        const auto* button = qobject_cast<const QToolButton*>(widget);
        if (isStop && button != nullptr && button->icon().isNull() &&
            button->fontMetrics().horizontalAdvance(button->text()) > button->width() - 4) {
            return "Clipped: " + button->text();
        }
        // A side panel scrolls up and down only, so what is too wide for it cannot be reached.
        const auto* area = qobject_cast<const QScrollArea*>(widget);
        if (area != nullptr && area->isVisible() && area->horizontalScrollBarPolicy() == Qt::ScrollBarAlwaysOff &&
            area->widget()->width() > area->viewport()->width()) {
            return QString("The side panel is too narrow for ") +
                   window.navigator().currentPage()->metaObject()->className();
        }
    }
    return window.height() > 720 || window.width() > 1280 ? "The window has grown" : QString();
}

} // namespace

class RandomClicksTest : public QObject {
    Q_OBJECT

    static constexpr int kScreens = 9;
    static constexpr int kClicksForEachVisit = 40;

    /// Leaves the page that the monkey is on, whatever it asks, for one of the game's screens.
    static void visit(WindowDriver& app, const Game& game, int screen, int seed) {
        app.restart();
        MatchRecord record = randomMatch(game, game.info().rules()[seed % game.info().rules().size()], seed, 30);
        switch (screen) {
        case 0:
            app.whenAsked([](QDialog& dialog) { dialog.accept(); });
            app.navigator().playOf(game).newGame();
            break;
        case 1: app.navigator().showLesson(game); break;
        case 2:
            std::ranges::fill(record.players, Participant{.level = 1});
            record.players[0] = record.players[seed % 2] = {.person = true};
            app.workspace().savedGames().save(record);
            app.restart();
            app.press(Qt::Key_G, Qt::ControlModifier);
            break;
        case 3:
            writeDocument(app.path("given.zqm"), record);
            app.window().openPaths({app.path("given.zqm")});
            break;
        case 4:
            writeDocument(app.path("given.zqf"), app.workspace().formations(game).record(0));
            app.window().openPaths({app.path("given.zqf")});
            break;
        case 5: app.navigator().showPuzzles(game, PuzzleChoice{PuzzleChoice::Source::Daily}); break;
        case 6: app.navigator().playOf(game).playRated(); break;
        case 7:
            record.players[0].person = true;
            app.workspace().matches().add(record);
            app.navigator().showStatistics(game);
            break;
        default: app.workspace().matches().add(record); app.press(Qt::Key_2, Qt::ControlModifier);
        }
    }

private slots:
    /// A row for each visit, so that one can be run again alone.
    void everyScreenOfEveryGameSurvives_data() {
        QTest::addColumn<int>("seed");
        const int first = qEnvironmentVariableIntValue("ZHANQI_SEED");
        const int visits = std::max(2 * kScreens * static_cast<int>(allGames().size()),
                                    qEnvironmentVariableIntValue("ZHANQI_CLICKS") / kClicksForEachVisit);
        for (int seed = first; seed < first + visits; ++seed) {
            QTest::addRow("seed %d", seed) << seed;
        }
    }

    void everyScreenOfEveryGameSurvives() {
        QFETCH(const int, seed);
        WindowDriver app;
        Monkey monkey(app, seed);
        const auto round = static_cast<int>(seed / kScreens / allGames().size());
        app.workspace().preferences().setLanguage(round % 2 == 0 ? Language::English : Language::Chinese);
        app.workspace().preferences().setPace(round % 3 == 2 ? Preferences::kPaces[2] : 0);
        visit(app, *allGames()[seed / kScreens % allGames().size()], seed % kScreens, round);
        for (int click = 0; click < kClicksForEachVisit; ++click) {
            QTest::qWait(1);
            settleLayouts();
            const QString flaw = flawOnScreen(app.window());
            QVERIFY2(flaw.isEmpty(), qPrintable(flaw));
            monkey.act();
        }
        QVERIFY(app.workspace().savedGames().latest() == nullptr || !readMatch(runningPath(app.workspace())).damage);
        QVERIFY(app.workspace().library().update().empty());
    }
};

ZHANQI_TEST(RandomClicksTest)
#include "random_clicks_test.moc"
