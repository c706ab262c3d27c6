#include "core/formats/files.h"
#include "core/registry.h"
#include "core/session/new_match.h"
#include "core/session/workspace.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

using namespace zhanqi;
using namespace zhanqi::test;

class RunningGameTest : public QObject {
    Q_OBJECT

private slots:
    void eachGameIsPlayedSavedResumedAndFiled() {
        for (const Game* game : allGames()) {
            const QTemporaryDir folder;
            std::vector<Move> played;
            {
                Workspace workspace(folder.path());
                workspace.preferences().setPace(0);
                GameChoices choices = workspace.preferences().choices(*game);
                choices.level = kLowestLevel;
                choices.players.replaceInStrings(QString::number(kDefaultLevel), QString::number(kLowestLevel));
                RunningGame& running = workspace.runningGame(*game);
                running.begin(running.newRecord(choices));
                GameSession& session = *running.session();
                session.setHeld(false);
                for (int turn = 0; turn < 2; ++turn) {
                    QTRY_VERIFY_WITH_TIMEOUT(!session.legalMoves().empty(), 30'000);
                    QVERIFY(!session.play(session.legalMoves().front()));
                }
                played = running.record().match.tree.mainLine();
            }
            Workspace workspace(folder.path());
            RunningGame& running = workspace.runningGame(*game);
            QCOMPARE(running.summary()->moves, std::ssize(played));
            QVERIFY(!running.load());
            QCOMPARE(running.record().match.tree.mainLine(), played);
            running.session()->abandon();
            QVERIFY(QFile::exists(running.filedAs()) && !workspace.savedGames().has(*game) && !running.canResume());
            QCOMPARE(workspace.scoreboard().tally(*game, false).draws, 1);
        }
    }

    void aSaveThatFailsIsKnownUntilOneSucceeds() {
        const QTemporaryDir folder;
        Workspace workspace(folder.path());
        RunningGame& running = workspace.runningGame(*findGame("gomoku"));
        running.begin(running.newRecord(workspace.preferences().choices(running.game())));
        running.session()->play(running.game().parseMove("h8"));
        writeBytes(folder.filePath("matches"), "in the way");
        running.session()->resign();
        QVERIFY(running.saveFailure() && running.filedAs().isEmpty() && workspace.savedGames().has(running.game()));
        deleteFile(folder.filePath("matches"));
        running.save();
        QVERIFY(!running.saveFailure() && QFile::exists(running.filedAs()));
    }

    void anyStoredChoicesBeginALegalGame() {
        const QStringList junk{"",       "0",     "2",   "7",      "19",   "-1",          "60",
                               "person", "renju", "rif", "online", "bold", "/no/pbrain-x"};
        for (int seed = 0; seed < 300; ++seed) {
            Random random(seed);
            const Game& game = *random.pick(allGames());
            GameChoices stored{.level = random.below(9) - 2,
                               .partnerLevel = random.below(9) - 2,
                               .colour = random.pick(junk),
                               .style = random.pick(junk),
                               .players = {random.pick(junk), random.pick(junk)},
                               .engines = {junk.last()}};
            for (const Option& option : game.info().options) {
                stored.options.set(option.name, random.below(3) == 0 ? random.pick(junk).toStdString()
                                                                     : random.pick(option.choices));
            }
            const GameChoices valid = validChoices(game, stored);
            QCOMPARE(validChoices(game, valid).options, valid.options);
            const MatchRecord record = newMatch(game, valid);
            QVERIFY(!record.match.refereeAtEnd().isOver());
            for (const Seat seat : record.match.start.seats) {
                const Participant& player = record.players[seat];
                QVERIFY(player.person || (player.level >= kLowestLevel && player.level <= kHighestLevel));
            }
        }
    }

    void anOptionGivesWayToThoseBeforeItButAClockIsKeptForLater() {
        const Options gomoku = fitOptions(*findGame("gomoku"), {{kRules, "renju"}, {kSize, "19"}, {"opening", "rif"}});
        QCOMPARE(gomoku[kSize] + ' ' + gomoku["opening"], "15 rif");
        QCOMPARE(fitOptions(*findGame("gomoku"), gomoku.with(kRules, "standard"))["opening"], "free");
        QCOMPARE(fitOptions(*findGame("siguo"), {{kRules, "classic"}, {kMoveClock, "30"}})[kMoveClock], "30");
    }
};

ZHANQI_TEST(RunningGameTest)
#include "running_game_test.moc"
