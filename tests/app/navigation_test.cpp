#include "app/page_bar.h"
#include "app/replay/replay_page.h"
#include "app/rules/annotated_game.h"
#include "core/formats/files.h"
#include "core/registry.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"
#include "views/panels/curtain.h"

#include <QtWidgets>

using namespace zhanqi;
using namespace zhanqi::test;

/// The bar, and what each page offers a newcomer.
class NavigationTest : public QObject {
    Q_OBJECT

private slots:
    void theBarLeadsFromEveryPageToEveryOtherAndBack() {
        WindowDriver app;
        app.playOn(matchOf(gomokuJson("h8 h9")));
        const std::map<QString, Place> places{{"Home", Place::Home},
                                              {"Play", Place::Play},
                                              {"Formations", Place::Formations},
                                              {"Replays", Place::Replays},
                                              {"Statistics", Place::Statistics},
                                              {"Puzzles", Place::Puzzles},
                                              {"Learn", Place::Learn},
                                              {"Rules", Place::Rules}};
        for (const auto& [from, start] : places) {
            for (const auto& [to, end] : places) {
                app.go(from);
                const Page* before = app.navigator().currentPage();
                app.go(to);
                QCOMPARE(app.navigator().place(), end);
                QList<QToolButton*> checked = app.find<PageBar>().findChildren<QToolButton*>();
                checked.removeIf(std::not_fn(&QToolButton::isChecked));
                QVERIFY(checked.size() == 1 && checked.first()->text() == to);
                if (start != end) {
                    app.press(Qt::Key_Left, Qt::AltModifier);
                    QCOMPARE(app.navigator().currentPage(), before);
                }
            }
        }
    }

    void withNoGameRunningPlayOffersEachGame() {
        WindowDriver app;
        app.go("Play");
        QCOMPARE(app.navigator().place(), Place::Home);
        app.answer("Play");
        app.find<QMenu>().actions().last()->trigger();
        QTRY_COMPARE(app.navigator().place(), Place::Play);
        QCOMPARE(app.record().game().info().id, "gomoku");
    }

    void theRulesLeaveUnsavedWorkAloneButLeavingThemAsksAboutIt() {
        WindowDriver app;
        app.go("Formations");
        app.click("Mirror");
        app.go("Rules");
        app.go("Back");
        QVERIFY(app.navigator().currentPage()->unsavedWork());
        app.go("Rules");
        app.answer("Cancel");
        app.go("Home");
        QVERIFY(app.hasAnsweredAll() && app.navigator().place() == Place::Rules);
        app.answer("Cancel");
        QVERIFY(!app.window().close());
    }

    void fromTheRulesTheBarLeadsBackToTheReplayThatTheyCover() {
        WindowDriver app;
        const Page* replay = app.navigator().showReplay(annotatedGame("siguo").record);
        app.go("Rules");
        app.go("Replays");
        QCOMPARE(app.navigator().currentPage(), replay);
        app.go("Replays");
        QVERIFY(app.navigator().currentPage() != replay);
    }

    void thereIsNoWayBackToASetUpOnceItsGameHasBegun() {
        WindowDriver app;
        app.answer("Set up my army");
        app.askForGame("siguo");
        app.go("Puzzles");
        app.go("Back");
        app.click("Start the battle");
        app.go("Back");
        QCOMPARE(app.navigator().place(), Place::Home);
    }

    void goingBackToASharedSetUpLowersTheCurtain() {
        WindowDriver app;
        app.workspace().preferences().setChoices(*findGame("sanguo"), {.players = {"person", "person", "1"}});
        app.answer("Set up my army");
        app.askForGame("sanguo");
        app.click("I am Wei: show my pieces");
        app.go("Home");
        app.go("Back");
        QVERIFY(app.find<Curtain>().isVisible());
        QCOMPARE(QAccessible::queryAccessibleInterface(&app.board())->childCount(), 0);
    }

    void aNewGameAsksOnlyForTheOpponent() {
        for (const Game* game : allGames()) {
            WindowDriver app;
            app.whenAsked([&](QDialog& dialog) {
                QVERIFY(std::ranges::none_of(dialog.findChildren<QComboBox*>(), &QWidget::isVisible));
                app.click("5 Expert", &dialog);
                app.click("1 Novice", &dialog);
                dialog.accept();
            });
            app.clickOnCard(game->info().id.c_str(), "New game…");
            if (lookOf(*game).gesture() == Gesture::Carry) {
                app.click("Start the battle");
            }
            for (const Participant& player : app.record().players) {
                QCOMPARE(player.level, player.person ? 0 : 1);
            }
            QCOMPARE(app.record().people(), std::vector{0});
        }
    }

    void anEmptyLibraryOrStatisticsOffersAGame() {
        for (const auto& [place, offer] :
             {std::pair("Replays", "Play a game"), {"Statistics", "Play without a rating"}}) {
            WindowDriver app;
            app.go(place);
            app.answer("Set up my army");
            app.click(offer, &app.find<QWidget>("invitation"));
            QCOMPARE(app.navigator().place(), Place::Play);
        }
    }
};

ZHANQI_TEST(NavigationTest)
#include "navigation_test.moc"
