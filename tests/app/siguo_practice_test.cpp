#include "core/formats/files.h"
#include "core/library/match_import.h"
#include "core/siguo/board.h"
#include "core/siguo/siguo_game.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"

#include <QComboBox>

using namespace zhanqi;
using namespace zhanqi::test;

/// Choosing the computers' armies, and playing from a composed position.
class SiguoPracticeTest : public QObject {
    Q_OBJECT

private slots:
    void aComputerTakesALibraryFormationOrDrawsAnImportedPlayers() {
        WindowDriver app;
        const std::string mine = "11122/2.3.3/34.45/5.6.6/77BMM/BF89M";
        app.workspace().formations(siguo::game()).add({&siguo::game(), siguo::setUp().rules().parse(mine), "Poor"});
        MatchRecord imported = randomMatch(siguo::game(), "online", 1);
        imported.players[siguo::North].name = "老王";
        writeDocument(app.path("wang.zqm"), imported);
        importMatches(app.workspace().library(), {.sources = {app.path("wang.zqm")}});

        app.whenAsked([](QDialog& dialog) { dialog.accept(); });
        app.askForGame("siguo");
        app.whenAsked([&](QDialog& dialog) {
            QTRY_VERIFY(app.find<QComboBox>("east", &dialog).findText("As played by 老王") > 0);
            app.pick("west", "Poor", &dialog);
            app.find<QComboBox>("east", &dialog).setEditText("Nobody");
            dialog.accept();
            QVERIFY(dialog.isVisible());
            app.find<QComboBox>("east", &dialog).setEditText("老王");
            dialog.accept();
        });
        app.click("The computer's armies…");
        for (const bool isRestart : {false, true}) {
            app.click("Start the battle");
            const std::vector<std::string>& armies = app.record().match.start.setUps;
            QCOMPARE(std::pair(armies[siguo::West], armies[siguo::East]),
                     std::pair(mine, imported.match.start.setUps[siguo::North]));
            QVERIFY(app.record().assisted);
            QCOMPARE(app.shownAt("f9"), '?');
            if (!isRestart) {
                app.answer("Restart");
                app.click("Restart");
            }
        }
    }

    void aPositionIsComposedAndPlayedWithItsRanksHidden() {
        WindowDriver app;
        app.click("Formations");
        app.whenAsked([&](QDialog& dialog) {
            BoardView& board = app.find<BoardView>({}, &dialog);
            const auto fromTray = [&](Kind kind, const char* point) {
                board.click(board.board().tray().slotCentre(board.board().art(), kind));
                board.click(board.board().art().centre(siguo::game().parsePoint(point)));
            };
            app.click("Leave only Flags and Mines", &dialog);
            app.pick("army", "Partner", &dialog);
            app.click("Remove this army", &dialog);
            app.pick("army", "Left", &dialog);
            fromTray('9', "i9");
            app.pick("army", "Right", &dialog);
            fromTray('5', "k7");
            app.pick("army", "You", &dialog);
            fromTray('8', "g2");
            app.pick("first", "Partner", &dialog);
            dialog.accept();
            QVERIFY(dialog.isVisible());
            app.pick("first", "You", &dialog);
            app.whenAsked([](QDialog& choices) { choices.accept(); });
            dialog.accept();
        });
        app.click("Set up a position…");
        QTRY_VERIFY(app.hasAnsweredAll() && QApplication::activeModalWidget() == nullptr);
        QCOMPARE((std::string{app.shownAt("g2"), app.shownAt("i9"), app.shownAt("h17")}), "8? ");
        app.clickMove("g2", "g3");
        QVERIFY(app.waitForTurn());
        const std::size_t plies = app.plies().size();
        app.restart();
        app.click("Continue");
        QCOMPARE(app.plies().size(), plies);
        QVERIFY(app.record().assisted);
    }

    void anEditedPositionIsNotClosedWithoutAsking() {
        WindowDriver app;
        app.click("Formations");
        const auto editAndClose = [&](QDialog& dialog) {
            app.click("Leave only Flags and Mines", &dialog);
            QMetaObject::invokeMethod(&dialog, &QDialog::close, Qt::QueuedConnection);
        };
        for (const char* answer : {"Cancel", "Don't save"}) {
            app.whenAsked(editAndClose);
            app.answer(answer);
        }
        app.click("Set up a position…");
        QTRY_VERIFY(app.hasAnsweredAll() && QApplication::activeModalWidget() == nullptr);
    }
};

ZHANQI_TEST(SiguoPracticeTest)
#include "siguo_practice_test.moc"
