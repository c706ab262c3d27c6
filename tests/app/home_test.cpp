#include "core/formats/files.h"
#include "core/registry.h"
#include "core/session/running_game.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"
#include "views/board/board_picture.h"

#include <QMenuBar>
#include <QScrollArea>
#include <QScrollBar>
#include <QSplitter>
#include <QStyleFactory>

using namespace zhanqi;
using namespace zhanqi::test;

class HomeTest : public QObject {
    Q_OBJECT

    static QString statusOf(WindowDriver& app, const char* game) {
        return app.find<QLabel>("status", &app.find<QWidget>(game)).text();
    }

    static void resizeAndSettle(WindowDriver& app, QSize size) {
        app.window().resize(size);
        Appearance::instance().fitTo(size);
        QTest::qWait(1);
    }

private slots:
    void eachGameKeepsItsOwnRunningGame() {
        WindowDriver app;
        app.playOn(matchOf(sanguoJson("positional-open")));
        app.playOn(matchOf(matchJson()));
        app.playOn(matchOf(gomokuJson("h8")), {{.person = true}, {.person = true}});
        for (int start = 0; start < 2; ++start) {
            app.press(Qt::Key_H, Qt::ControlModifier);
            QCOMPARE(statusOf(app, "siguo") + statusOf(app, "sanguo") + statusOf(app, "gomoku"),
                     "Your moveYour moveWhite to move");
            for (const char* game : {"sanguo", "gomoku", "siguo"}) {
                app.clickOnCard(game, "Continue");
                QVERIFY(app.record().game().info().id == game && !app.session().isOver());
                app.press(Qt::Key_H, Qt::ControlModifier);
            }
            app.restart();
        }
        reportOnWorkspace(app.navigator());
        QVERIFY(app.filedMatches().empty() && !app.workspace().savedGames().hasCompany());
    }

    void endingOneGameLeavesTheOthersAlone() {
        WindowDriver app;
        app.playOn(matchOf(sanguoJson("positional-open")));
        app.playOn(matchOf(gomokuJson("h8 h9")));
        app.answer("Resign");
        app.click("Resign");
        app.restart();
        QVERIFY(app.workspace().savedGames().has(*findGame("sanguo")) &&
                !app.workspace().savedGames().has(*findGame("gomoku")));
        app.press(Qt::Key_G, Qt::ControlModifier);
        QCOMPARE(app.record().game().info().id, "sanguo");
    }

    void aRunningGamesPictureKeepsEverySecret() {
        MatchRecord record = matchOf(sanguoJson("mobile-hidden"));
        record.players = {{.level = 1}, {.person = true}, {.level = 1}};
        const auto isShown = [](const SeenPiece& piece) { return piece.kind != kHiddenKind; };
        for (const SeenPiece& piece : summaryOf(record).seen.pieces) {
            QCOMPARE(isShown(piece), piece.seat == 1);
        }
        record.players[2] = {.person = true};
        QVERIFY(std::ranges::none_of(summaryOf(record).seen.pieces, isShown));
    }

    void playStartsAtOnceOnTheLastChoicesThoughSomeMakeNoSense() {
        WindowDriver app;
        const Game& game = *findGame("gomoku");
        app.workspace().preferences().setChoices(
            game, {.options = {{kRules, "renju"}, {"size", "19"}}, .players = {"2", "/gone/pbrain-x"}});
        app.click("Play Gomoku");
        QCOMPARE(app.record().match.start.rules() + app.record().match.start.options["size"], "renju15");
        QCOMPARE(std::pair(app.record().players[0].level, app.record().players[1].level), std::pair(2, 3));
    }

    void aBoardStyleShowsAtOnceAndIsKept() {
        WindowDriver app;
        app.playOn(matchOf(matchJson()));
        const QImage before = imageOf(drawingOf(app.board().board()), 1);
        app.whenAsked([&](QDialog& dialog) {
            app.click("Red, black and wood", &dialog);
            dialog.accept();
        });
        app.press(Qt::Key_Comma, Qt::ControlModifier);
        QVERIFY(imageOf(drawingOf(app.board().board()), 1) != before);
        app.restart();
        QCOMPARE(currentBoardOptions().styles.value("siguo"), "wood");
    }

    void everyStyleOfAGameLooksDifferent() {
        const WindowDriver app;
        for (const char* id : {"siguo", "sanguo", "gomoku"}) {
            const GameLook& look = lookOf(*findGame(id));
            const Snapshot seen =
                randomMatch(look.game(), look.game().info().rules().front(), 1, 6).match.refereeAtEnd().snapshot(0);
            QList<QImage> pictures;
            for (const BoardStyle& style : look.info().boardStyles) {
                Framing framing = framingOf(look.game());
                framing.style = style.id;
                const QImage picture = imageOf({{200, 200},
                                                [&](QPainter& painter) {
                                                    paintPosition(painter, {0, 0, 200, 200}, *look.art(framing), seen);
                                                }},
                                               1);
                QVERIFY(!pictures.contains(picture));
                pictures += picture;
            }
            QCOMPARE(pictures.size(), 3);
        }
    }

    void thePanelAndItsTextGrowWithTheWindowAndItsWidthIsKept() {
        WindowDriver app;
        app.playOn(matchOf(matchJson()));
        const auto sizes = [&] {
            return QSize(app.find<QWidget>("sidePanel").width(), app.find<QLabel>("message").fontMetrics().height());
        };
        const QSize small = sizes();
        resizeAndSettle(app, {1920, 1080});
        QVERIFY(sizes().width() > 1.4 * small.width() && sizes().height() > 1.3 * small.height());

        resizeAndSettle(app, {1280, 720});
        QSplitterHandle* handle = app.find<QSplitter>().handle(1);
        QTest::mousePress(handle, Qt::LeftButton, {}, {2, 50});
        QTest::mouseMove(handle, {-148, 50});
        QTest::mouseRelease(handle, Qt::LeftButton);
        const int dragged = sizes().width();
        QCOMPARE(dragged, small.width() + 150);
        app.window().close();
        app.restart();
        app.click("Continue");
        resizeAndSettle(app, {1280, 720});
        QCOMPARE(sizes().width(), dragged);
        QTest::mouseDClick(app.find<QSplitter>().handle(1), Qt::LeftButton);
        QCOMPARE(sizes().width(), small.width());
    }

    /// That is 1400×900 at 200%, less a frame.
    void everyPageFitsASmallScreen() {
        WindowDriver app;
        resizeAndSettle(app, {700, 420});
        const auto fits = [&] {
            QTest::qWait(1);
            return app.window().size() == QSize(700, 420) && app.navigator().currentPage()->width() <= 700 &&
                   app.navigator().currentPage()->height() <= 420;
        };
        QVERIFY(fits());
        app.playOn(matchOf(matchJson()));
        QVERIFY(fits() && app.board().width() > 350);
        for (const Qt::Key page : {Qt::Key_1, Qt::Key_2, Qt::Key_3, Qt::Key_4}) {
            app.press(page, Qt::ControlModifier);
            QTRY_VERIFY2(fits(), app.navigator().currentPage()->metaObject()->className());
        }
    }

    void noIconOfQtsOwnIsShown() {
        const WindowDriver app;
        const std::unique_ptr<QStyle> stock(QStyleFactory::create("Fusion"));
        for (const auto icon :
             {QStyle::SP_MessageBoxInformation, QStyle::SP_MessageBoxQuestion, QStyle::SP_MessageBoxWarning,
              QStyle::SP_LineEditClearButton, QStyle::SP_DirIcon, QStyle::SP_FileDialogToParent}) {
            QVERIFY(QApplication::style()->standardIcon(icon).pixmap(32).toImage() !=
                    stock->standardIcon(icon).pixmap(32).toImage());
        }
    }

    void gomokusPositionsAreNotCalledFormations() {
        WindowDriver app;
        app.click("Formations");
        app.click("Gomoku");
        QStringList texts;
        for (const QWidget* widget : app.navigator().currentPage()->findChildren<QWidget*>()) {
            for (const char* property : {"text", "placeholderText", "toolTip", "accessibleName"}) {
                texts += widget->property(property).toString();
            }
        }
        QVERIFY(texts.contains("Search positions"));
        QCOMPARE(texts.filter("formation", Qt::CaseInsensitive), QStringList());
    }
};

ZHANQI_TEST(HomeTest)
#include "home_test.moc"
