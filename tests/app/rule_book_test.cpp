#include "app/lesson/lesson_board.h"
#include "app/replay/replay_page.h"
#include "app/rules/annotated_game.h"
#include "app/rules/rules_page.h"
#include "core/registry.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"
#include "views/game/puzzle_text.h"
#include "views/style/appearance.h"
#include "views/text/reason_text.h"

#include <QPlainTextEdit>

using namespace zhanqi;
using namespace zhanqi::test;

class RuleBookTest : public QObject {
    Q_OBJECT

    static QString openPage(WindowDriver& app) {
        return app.find<QListWidget>({}, &app.find<RulesPage>()).currentItem()->text().trimmed();
    }

    static void turnTo(WindowDriver& app, const char* game, const QString& anchor) {
        app.workspace().preferences().setSwitch(kAnimations, false);
        app.go("Rules");
        app.find<RulesPage>().showRulesOf(lookOf(*findGame(game)), {}, {anchor});
        settleLayouts();
    }

    /// All that does not depend on the language.
    static QStringList outlineOf(const Game& game) {
        static const QRegularExpression link(R"(\]\(#([a-z-]+)\))");
        QStringList outline;
        for (const RulePage& page : loadRuleBook(game)) {
            outline += page.anchors.join(' ') + " / " + page.figure.join(' ');
            for (const QRegularExpressionMatch& match : link.globalMatch(page.markdown)) {
                outline += '#' + match.captured(1);
            }
        }
        return outline;
    }

private slots:
    void helpOpensAtWhatIsOnTheScreen() {
        WindowDriver app;
        const auto help = [&] {
            app.press(Qt::Key_F1);
            QString page = openPage(app);
            app.go("Back");
            return page;
        };
        QCOMPARE(help(), "The goal");
        app.go("Formations");
        QCOMPARE(help(), "Setting up");
        app.navigator().showPuzzles(*findGame("gomoku"), PuzzleChoice{.filter = {"fours"}});
        QCOMPARE(help(), "Winning by fours (VCF)");
        app.playOn(matchOf(gomokuJson("", "renju")));
        app.press(Qt::Key_F1);
        QCOMPARE(openPage(app), "Renju: the double three");
        QVERIFY(app.label("inForce").startsWith("This game: Renju"));
    }

    void aSearchListsThePagesThatHaveTheWords() {
        WindowDriver app;
        turnTo(app, "gomoku", {});
        auto& search = app.find<QLineEdit>({}, &app.find<RulesPage>());
        QTest::keyClicks(&search, "KOREA");
        QCOMPARE(openPage(app), "History and sources");
        QCOMPARE(app.find<QTextBrowser>().extraSelections().first().cursor.selectedText(), "Korea");
        search.setText("strategy");
        QCOMPARE(openPage(app), "Fours");
        QTest::keyClick(&search, Qt::Key_Return);
        QCOMPARE(openPage(app), "Threes");
        search.setText("zzz");
        QCOMPARE(app.label("matches"), "Not found");
    }

    void aDiagramTakesAnyLegalMoveAndCanBeSetUpAgain() {
        WindowDriver app;
        turnTo(app, "siguo", "bombs");
        app.clickMove("k5", "l7");
        QCOMPARE(std::pair(app.shownAt("k5"), app.shownAt("l7")), std::pair(' ', ' '));
        app.click("Start over");
        QCOMPARE(app.shownAt("k5"), 'B');
    }

    void aBattleIsLookedUpByChoosingTwo() {
        WindowDriver app;
        turnTo(app, "siguo", "battles");
        QList<QToolButton*> mines = app.find<RulesPage>().findChildren<QToolButton*>();
        mines.removeIf([](const QToolButton* button) { return button->text() != "Mine"; });
        mines.last()->click();
        QCOMPARE(app.label("classic"), "Classic rules\nBoth fall.");
        QCOMPARE(app.label("online"), "QQ rules\nThe attacker falls.");
        mines.first()->click();
        QVERIFY(app.label("online").endsWith("not allowed."));

        const Course sanguo(*findGame("sanguo"));
        QVERIFY(sanguo.duel("positional-open", 'S', 'T')->defenderFell);
        QVERIFY(sanguo.duel("positional-hidden", 'H', 'T')->isStandOff() && !sanguo.duel("positional-open", 'H', 'T'));
    }

    void aModelGameOpensWithItsNotesAndStaysOutOfTheLibrary() {
        WindowDriver app;
        turnTo(app, "gomoku", "opening-play");
        emit app.find<QTextBrowser>().anchorClicked(QUrl("#next"));
        app.click("Play through it, with notes");
        app.find<ReplayPage>().line().goTo(19);
        QVERIFY(app.find<QPlainTextEdit>("comment").toPlainText().startsWith("A four-three"));
        app.go("Back");
        QVERIFY(app.filedMatches().empty());
    }

    void everyModelGameIsWholeAndHasTheSameNotesInEachLanguage() {
        for (const QFileInfo& file : QDir(":/games").entryInfoList()) {
            std::set<std::vector<bool>> annotated;
            std::set<std::string> openings;
            for (const Language language : {Language::Chinese, Language::TraditionalChinese, Language::English}) {
                useLanguage(language);
                const MatchRecord record = annotatedGame(file.baseName()).record;
                const MoveTree& tree = record.match.tree;
                QVERIFY(!record.damage && record.match.refereeAtEnd().isOver());
                std::vector<bool> hasNote;
                for (const MoveTree::Node node : tree.path(tree.lineEnd())) {
                    hasNote.push_back(!tree.comment(node).empty());
                }
                QVERIFY(std::ranges::count(hasNote, true) >= 8);
                annotated.insert(hasNote);
                openings.insert(std::string(tree.comment(MoveTree::kRoot)));
            }
            QCOMPARE(std::pair(annotated.size(), openings.size()), std::pair(std::size_t{1}, std::size_t{3}));
        }
    }

    void everyRuleHasAFigureAndEveryLanguageTheSamePages() {
        for (const Game* game : allGames()) {
            useLanguage(Language::Chinese);
            const QStringList chinese = outlineOf(*game);
            useLanguage(Language::English);
            QCOMPARE(outlineOf(*game), chinese);
            QStringList anchors;
            for (const RulePage& page : loadRuleBook(*game)) {
                QVERIFY2(page.part == "Notes" || (!page.figure.isEmpty() && !page.caption.isEmpty()),
                         qPrintable(page.title));
                anchors += page.anchors;
            }
            for (const QString& link : chinese.filter(QRegularExpression("^#"))) {
                QVERIFY2(anchors.contains(link.mid(1)), qPrintable(link));
            }
        }
    }

    void everyRefusedMoveAndEveryPuzzleHasItsPage() {
        for (const GameLook* look : allLooks()) {
            const Game& game = look->game();
            QSet<QString> topics;
            for (const std::string& rules : game.info().rules()) {
                topics += QString::fromStdString(rules);
                const Match match = randomMatch(game, rules, 1, 150).match;
                const std::vector<Point> points = look->art(framingOf(game, match.start.options))->points();
                Referee referee(game, match.start);
                Random random(1);
                for (const Move& played : match.tree.mainLine()) {
                    for (int attempt = 0; attempt < 100 && played.type == Move::Type::Play; ++attempt) {
                        const auto reason =
                            referee.objection(Move::play(played.from, random.pick(points), played.variant));
                        topics += reason ? ruleTopic(reason->code) : QString::fromStdString(rules);
                    }
                    referee.play(played);
                }
            }
            for (const std::string_view theme : look->puzzleText()->themes()) {
                topics += QString::fromStdString(std::string(theme));
            }
            for (const RulePage& page : loadRuleBook(game)) {
                topics.removeIf([&](const QString& topic) { return page.anchors.contains(topic); });
            }
            QCOMPARE(topics.values(), QStringList());
        }
    }
};

ZHANQI_TEST(RuleBookTest)
#include "rule_book_test.moc"
