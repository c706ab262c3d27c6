#include "app/lesson/lesson_page.h"
#include "app/replay/replay_page.h"
#include "app/rules/annotated_game.h"
#include "core/formats/files.h"
#include "core/registry.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"
#include "views/panels/kind_pad.h"
#include "views/teaching/course.h"

#include <QListWidget>
#include <QtWidgets>

using namespace zhanqi;
using namespace zhanqi::test;

/// Every page fits the window, and nothing on it is cut off.
class FitTest : public QObject {
    Q_OBJECT

    static void resize(WindowDriver& app, QSize size) {
        app.window().resize(size);
        Appearance::instance().fitTo(size);
    }

    /// Empty if there is none.
    static QString flawIn(const QWidget& window) {
        settleLayouts();
        QApplication::processEvents();
        settleLayouts();
        for (const QWidget* widget : window.findChildren<QWidget*>()) {
            if (!widget->isVisible() || widget->window() != &window) {
                continue;
            }
            const auto* area = qobject_cast<const QScrollArea*>(widget);
            // The advice on a formation is a list, and may be long.
            if (area != nullptr && area->widget()->objectName() != "advice" &&
                area->widget()->size().expandedTo(area->viewport()->size()) != area->viewport()->size()) {
                return "It scrolls: " + area->objectName();
            }
            const auto* button = qobject_cast<const QAbstractButton*>(widget);
            if (button != nullptr && button->parentWidget()->layout() != nullptr &&
                button->width() < button->sizeHint().width()) {
                return "Cut off: " + button->text();
            }
            const auto* label = qobject_cast<const QLabel*>(widget);
            if (label != nullptr && !label->text().isEmpty() && label->objectName() != "previewNotes" &&
                (label->wordWrap() ? label->height() < label->heightForWidth(label->width())
                                   : label->width() < label->sizeHint().width())) {
                return "Cut off: " + label->text();
            }
        }
        return {};
    }

    static void check(const QWidget& window, const QString& where) {
        const QString flaw = flawIn(window);
        QVERIFY2(flaw.isEmpty(), qPrintable(where + ". " + flaw));
    }

    static QList<QToolButton*> buttonsWithRole(WindowDriver& app, const char* role) {
        QList<QToolButton*> buttons = app.navigator().currentPage()->findChildren<QToolButton*>();
        buttons.removeIf(
            [role](const QToolButton* button) { return button->property("role") != role || !button->isVisible(); });
        return buttons;
    }

    /// The annotated game, with a mistake at every third move.
    static ReplayPage& openReviewed(WindowDriver& app, const Game& game) {
        MatchRecord record = annotatedGame(QString::fromStdString(game.info().id)).record;
        Referee referee(game, record.match.start);
        for (const MoveTree::Node node : record.match.tree.path(record.match.tree.lineEnd())) {
            const int ply = record.match.tree.depth(node);
            const Move move = record.match.tree.move(node);
            record.match.review[node] = {ply,
                                         referee.turn(),
                                         {referee.legalMoves().front(), 0.6},
                                         {move, ply % 3 == 0 ? 0.4 : 0.6},
                                         ply % 3 == 0 ? 0.8 : 0};
            record.match.review[node].nodes = 1;
            record.match.review[node].isConfirmed = true;
            referee.play(move);
        }
        app.workspace().preferences().setSwitch(kAnimations, false);
        return *app.navigator().showReplay(record);
    }

private slots:
    void cleanup() { Appearance::instance().fitTo({1280, 720}); }

    void everyPageFits_data() {
        QTest::addColumn<QString>("id");
        QTest::addColumn<Language>("language");
        QTest::addColumn<QSize>("size");
        for (const Game* game : allGames()) {
            const char* id = game->info().id.c_str();
            for (const Language language : {Language::English, Language::Chinese, Language::TraditionalChinese}) {
                QTest::addRow("%s, %s, small", id, qPrintable(languageCode(language)))
                    << id << language << QSize(960, 540);
            }
            QTest::addRow("%s, usual", id) << id << Language::English << QSize(1280, 720);
            QTest::addRow("%s, large", id) << id << Language::English << QSize(1920, 1080);
        }
    }

    void everyPageFits() {
        QFETCH(const QString, id);
        QFETCH(const Language, language);
        QFETCH(const QSize, size);
        const Game& game = *findGame(id.toStdString());
        WindowDriver app;
        app.workspace().preferences().setLanguage(language);
        resize(app, size);
        Navigator& pages = app.navigator();
        const auto visit = [&](const QString& where, const std::function<void()>& go) {
            go();
            check(app.window(), where);
            for (QToolButton* fold : buttonsWithRole(app, "fold")) {
                fold->click();
                check(app.window(), where + ", unfolded");
                fold->click();
            }
        };
        visit("Home", [] {});
        visit("Empty library", [&] { pages.showLibrary(); });
        visit("Empty statistics", [&] { pages.showStatistics(game); });
        visit("Formations", [&] { pages.showEditor(game); });
        visit("Lesson", [&] { pages.showLesson(game); });
        const Course course(game);
        for (const Exercise& step : course.steps()) {
            // With the longest words that it can show.
            visit("Step " + step.id, [&] {
                pages.currentPage()->findChild<MessageBox*>()->say(step.kinds.empty() ? step.moral : step.hint);
                pages.currentPage()->findChild<KindPad*>()->setVisible(!step.kinds.empty());
            });
            app.press(Qt::Key_PageDown);
        }
        visit("Rules", [&] { pages.showRules(); });
        auto& contents = app.find<QListWidget>();
        for (int row = 0; row < contents.count(); ++row) {
            visit("Rules, " + contents.item(row)->text(), [&] {
                if (contents.item(row)->data(Qt::UserRole).isValid()) {
                    contents.setCurrentRow(row);
                }
            });
        }
        if (canBeRead(game)) {
            visit("Reading", [&] {
                pages.showReading(game,
                                  std::make_unique<Reading>(annotatedGame(id).record.match, 0, std::vector<Seat>()));
            });
            visit("Reading, asked", [&] { app.press(Qt::Key_Space); });
            visit("Reading, answered", [&] { emit app.find<KindPad>().chosen('B'); });
        }
        for (const std::string_view theme : lookOf(game).puzzleText()->themes()) {
            visit("Puzzle", [&] { pages.showPuzzles(game, PuzzleChoice{.filter = {std::string(theme)}}); });
        }
        app.whenAsked([&](QDialog& dialog) {
            check(dialog, "New game");
            app.find<QComboBox>("rules", &dialog);
            // The dialog fits itself to the screen, which in a test may be lower than the window.
            if (size.height() <= dialog.screen()->size().height()) {
                check(dialog, "New game, unfolded");
            } else {
                flawIn(dialog);
                const int hidden = dialog.findChild<QScrollArea*>()->verticalScrollBar()->maximum();
                QCOMPARE_LE(dialog.height() + hidden, size.height() - 40);
            }
            dialog.accept();
        });
        app.workspace().preferences().setSwitch(kCoach, false);
        visit("Set-up", [&] { pages.playOf(game).newGame(); });
        app.press(Qt::Key_Return, Qt::ControlModifier);
        visit("Game", [&] { QVERIFY(app.waitForTurn()); });
        visit("Home with a game", [&] { pages.showHome(); });
        app.press(Qt::Key_G, Qt::ControlModifier);
        visit("Ended game", [&] {
            pages.lastPlayed().session()->play(app.session().legalMoves().front());
            pages.lastPlayed().session()->abandon();
            app.board().settle();
        });
        visit("Library", [&] {
            pages.showLibrary();
            QVERIFY(QTest::qWaitFor(
                [&] {
                    return pages.currentPage()->findChild<QTableView*>()->isVisible() &&
                           !app.label("previewFacts").isEmpty();
                },
                60'000));
        });
        visit("Statistics", [&] { pages.showStatistics(game); });
        visit("Report", [&] { app.click(Tr::tr("What costs most")); });
        visit("Review", [&] { pages.showReview(openReviewed(app, game), 0); });
        visit("Lesson", [&] { app.press(Qt::Key_Space); });
        visit("Replay", [&] { openReviewed(app, game).line().goTo(18); });
        for (QToolButton* tool : buttonsWithRole(app, "tool")) {
            visit("Replay, " + tool->text(), [&] { tool->click(); });
        }
        app.whenAsked([&](QDialog& dialog) {
            check(dialog, "Settings");
            dialog.accept();
        });
        pages.showSettings();
    }

    void theMoveListHasTenRowsWithAnyToolOpen() {
        for (const Game* game : allGames()) {
            WindowDriver app;
            ReplayLine& line = openReviewed(app, *game).line();
            const auto& list = app.find<QListView>("moves");
            for (QToolButton* tool : QList<QToolButton*>{nullptr} + buttonsWithRole(app, "tool")) {
                if (tool != nullptr) {
                    tool->click();
                }
                for (int ply = 12; ply <= line.length(); ply += 9) {
                    line.goTo(ply);
                    QCOMPARE(flawIn(app.window()), "");
                    int rows = 0;
                    for (int row = 0; row < list.model()->rowCount(); ++row) {
                        rows += list.viewport()->rect().contains(list.visualRect(list.model()->index(row, 0)).center())
                                    ? 1
                                    : 0;
                    }
                    QVERIFY2(rows >= 10, qPrintable(QString("%1, %2, move %3: %4")
                                                        .arg(lookOf(*game).title(), tool == nullptr ? "" : tool->text())
                                                        .arg(ply)
                                                        .arg(rows)));
                }
            }
        }
    }

    void eachLanguageHasOurTypeface() {
        for (const auto& [language, family] :
             {std::pair(Language::Chinese, "WenQuanYi Micro Hei"), {Language::English, "Roboto"}}) {
            Appearance::instance().apply(language, false);
            QCOMPARE(QFontInfo(QApplication::font()).family(), family);
        }
    }
};

ZHANQI_TEST(FitTest)
#include "fit_test.moc"
