#include "core/formats/files.h"
#include "core/registry.h"
#include "core/session/new_match.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"

using namespace zhanqi;
using namespace zhanqi::test;

/// The window without the game that ZHANQI_WITHOUT names. layout_test shows that it also builds without it.
class AbsentGameTest : public QObject {
    Q_OBJECT

private slots:
    void everyPageOpensAndEveryOtherGameIsPlayedAndReplayed() {
        QCOMPARE(allGames().size(), qEnvironmentVariableIsSet("ZHANQI_WITHOUT") ? 2U : 3U);
        WindowDriver app;
        app.workspace().preferences().setSwitch(kCoach, false);
        app.otherwise([](QDialog& dialog) { dialog.reject(); });
        for (const Game* game : allGames()) {
            app.navigator().playOf(*game).playAtOnce();
            QVERIFY(app.waitForTurn());
            app.navigator().lastPlayed().session()->play(app.session().legalMoves().front());
            app.navigator().lastPlayed().session()->abandon();
            app.click("Replay");
            app.click("Analysis");
            QTRY_VERIFY_WITH_TIMEOUT(!app.rows("analysis").isEmpty(), 30'000);
            for (const char* entry :
                 {"Puzzles", "Formations", "Statistics", "Learn", "New game…", "Settings", "Home"}) {
                app.click(entry);
            }
        }
        app.go("Replays");
        QTRY_COMPARE_WITH_TIMEOUT(app.label("status"), QString("%1 of %1 games").arg(allGames().size()), 30'000);
        for (QAction* action : app.navigator().currentPage()->findChildren<QAction*>()) {
            if (action->isEnabled()) {
                action->trigger();
            }
        }
        const bool hasGomoku = findGame("gomoku") != nullptr;
        QCOMPARE(matchPatterns().contains("*.sgf"), hasGomoku);
        QCOMPARE(refusalOf([&] { matchOf(gomokuJson("h8")); }), hasGomoku ? AnyEnum() : AnyEnum(Code::UnknownGame));
    }
};

ZHANQI_TEST(AbsentGameTest)
#include "absent_game_test.moc"
