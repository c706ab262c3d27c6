#include "app/draft_recovery.h"
#include "app/replay/replay_page.h"
#include "core/formats/files.h"
#include "core/registry.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"

#include <QApplication>
#include <QProcess>

#include <iostream>

using namespace zhanqi;
using namespace zhanqi::test;

namespace {

enum Activity { Playing, EditingAFormation, Annotating, ActivityCount };

/// Each prints a line when it has begun, and then what is on screen after each step, until it is killed.
void playForEver(WindowDriver& app, const Game& game, Random& random) {
    MatchRecord record = randomMatch(game, random.pick(game.info().rules()), random.below(1000), 0);
    std::vector<Participant> players(record.players.size(), {.level = 1});
    players[0] = {.person = true};
    app.playOn(record, players);
    auto& session = const_cast<GameSession&>(app.session());
    QObject::connect(&session, &GameSession::played, [&] { std::cout << session.history().size() << std::endl; });
    std::cout << 0 << std::endl;
    while (app.waitForTurn()) {
        if (const std::vector<Move> moves = session.legalMoves(); !moves.empty()) {
            session.play(random.pick(moves));
        }
        QApplication::processEvents();
    }
}

void typeForEver(QWidget& field) {
    for (int length = 1;; ++length) {
        QTest::keyClick(&field, 'x');
        std::cout << length << std::endl;
    }
}

void workUntilKilled(const QString& folder, int seed) {
    WindowDriver app(folder);
    Random random(seed);
    const Game& game = *allGames()[seed / ActivityCount % allGames().size()];
    if (seed % ActivityCount == Playing) {
        playForEver(app, game, random);
    } else if (seed % ActivityCount == EditingAFormation) {
        app.click("Formations");
        app.click(lookOf(game).title());
        app.click("New");
        typeForEver(app.find<QPlainTextEdit>("notes"));
    } else {
        writeDocument(app.path("given.zqm"), randomMatch(game, game.info().rules().front(), seed, 40));
        app.window().openPaths({app.path("given.zqm")});
        typeForEver(app.comment());
    }
}

/// How many steps of that work the next start finds.
qsizetype stepsFound(const QString& folder, int seed) {
    Workspace workspace(folder);
    const Game& game = *allGames()[seed / ActivityCount % allGames().size()];
    recoverDrafts(nullptr, workspace);
    if (seed % ActivityCount == EditingAFormation) {
        return workspace.formations(game).record(0).notes.count('x');
    }
    const MatchRecord record =
        readMatch(workspace.savedGames().has(game)
                      ? runningPath(workspace)
                      : workspace.library().folder().filePath(allMatches(workspace.library()).at(0).path));
    if (record.damage || !problemTexts(workspace).isEmpty() || workspace.savedGames().hasCompany()) {
        return -1;
    }
    return seed % ActivityCount == Playing ? std::ssize(record.match.tree.mainLine())
                                           : std::ssize(record.match.tree.comment(MoveTree::kRoot));
}

} // namespace

class SafetyTest : public QObject {
    Q_OBJECT

    static MatchRecord gameOf(const QString& moves, std::uint32_t seed) {
        MatchRecord record = matchOf(gomokuJson(moves));
        record.players = {{.person = true}, {.level = 1}};
        record.seed = seed;
        return record;
    }

private slots:
    /// This same program is the one that is killed.
    void initTestCase() {
        if (const QString folder = qEnvironmentVariable("ZHANQI_VICTIM_FOLDER"); !folder.isEmpty()) {
            workUntilKilled(folder, qEnvironmentVariableIntValue("ZHANQI_VICTIM_SEED"));
            std::_Exit(1);
        }
    }

    /// ZHANQI_KILLS asks for more.
    void killLosesAtMostTheStepInFlight() {
        for (int seed = 0; seed < std::max(9, qEnvironmentVariableIntValue("ZHANQI_KILLS")); ++seed) {
            const QTemporaryDir folder;
            QProcess victim;
            QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
            environment.insert("ZHANQI_VICTIM_FOLDER", folder.path());
            environment.insert("ZHANQI_VICTIM_SEED", QString::number(seed));
            victim.setProcessEnvironment(environment);
            victim.start(QCoreApplication::applicationFilePath(), {"safety_test", "-o", folder.filePath("log.txt")});
            QVERIFY(victim.waitForReadyRead());
            victim.waitForFinished(Random(seed).below(250));
            victim.kill();
            victim.waitForFinished();
            const qsizetype shown = victim.readAllStandardOutput().trimmed().split('\n').last().toInt();
            const qsizetype found = stepsFound(folder.path(), seed);
            QVERIFY2(found == shown || found == shown + 1,
                     qPrintable(QString("Seed %1: %2 shown, %3 found").arg(seed).arg(shown).arg(found)));
        }
    }

    void editsThatWereSavedOrLetGoAreNotRecovered() {
        WindowDriver app;
        app.click("Formations");
        app.click("Shuffle");
        app.answer("Don't save");
        app.press(Qt::Key_H, Qt::ControlModifier);
        app.restart();
        app.click("Formations");
        app.click("Shuffle");
        app.click("Save");
        app.restart();
        QCOMPARE(recoverDrafts(nullptr, app.workspace()).reports, QStringList());
    }

    void twoCopiesKeepTheirOwnGamesAndShareTheScore() {
        const QTemporaryDir folder;
        auto first = std::make_unique<Workspace>(folder.path());
        auto second = std::make_unique<Workspace>(folder.path());
        QVERIFY(first->savedGames().hasCompany() && second->savedGames().hasCompany());
        first->savedGames().save(gameOf("h8", 1));
        second->savedGames().save(gameOf("a1", 2));
        QCOMPARE(movesOf(readMatch(runningPath(*first))), "h8");
        first->fileFinishedGame(gameOf("h8 resign", 1), true);
        second->scoreboard().count(gameOf("b2 resign", 3));
        first.reset();
        second.reset();

        Workspace next(folder.path());
        QCOMPARE(movesOf(readMatch(runningPath(next))), "a1");
        QCOMPARE(next.scoreboard().tally(*findGame("gomoku"), false).wins, 2);
    }

    void gameThatASecondCopyLeftIsOfferedBesideTheFirstOnes() {
        const QTemporaryDir folder;
        {
            Workspace first(folder.path());
            Workspace second(folder.path());
            first.savedGames().save(gameOf("h8 h9", 1));
            second.savedGames().save(gameOf("a1 a2", 2));
        }
        WindowDriver app(folder.path());
        app.answer("Continue it");
        reportOnWorkspace(app.navigator());
        QCOMPARE(movesOf(app.record()), "a1 a2");

        app.restart();
        app.answer("Move it to Replays");
        reportOnWorkspace(app.navigator());
        QCOMPARE(app.filedMatches().size(), 1U);
        app.click("Continue");
        QCOMPARE(movesOf(app.record()), "h8 h9");
    }

    void copiesThatCouldNotLockAtTheirStartDoNotShareAFile() {
        const QTemporaryDir root;
        writeBytes(root.filePath("data"), "in the way");
        Workspace first(root.filePath("data"));
        Workspace second(root.filePath("data"));
        QCOMPARE(refusalOf([&] { second.savedGames().save(gameOf("a1", 2)); }), Code::DataFolderNotWritable);
        deleteFile(root.filePath("data"));
        first.savedGames().save(gameOf("h8", 1));
        second.savedGames().save(gameOf("a1", 2));
        QCOMPARE(movesOf(readMatch(runningPath(first))) + movesOf(readMatch(runningPath(second))), "h8a1");
    }

    void scoreThatCouldNotBeWrittenIsWrittenWithTheNext() {
        const QTemporaryDir root;
        writeBytes(root.filePath("data"), "in the way");
        Scoreboard scores(root.filePath("data/scores.ini"));
        QCOMPARE(refusalOf([&] { scores.count(gameOf("h8 resign", 1)); }), Code::CannotWrite);
        deleteFile(root.filePath("data"));
        QDir(root.path()).mkdir("data");
        QCOMPARE(refusalOf([&] { scores.count(gameOf("h8 resign", 2)); }), AnyEnum());
        QVERIFY(readBytes(root.filePath("data/scores.ini")).contains("wins=2"));
    }

    void formationChangedByAnotherCopyIsNotOverwritten() {
        const QTemporaryDir folder;
        const Game& game = *findGame("siguo");
        Workspace first(folder.path());
        FormationRecord record = first.formations(game).record(0);
        first.formations(game).add(record);
        Workspace second(folder.path());
        record.notes = "second";
        second.formations(game).replace(0, record);
        record.notes = "first";
        QCOMPARE(refusalOf([&] { first.formations(game).replace(0, record); }), Code::ChangedElsewhere);
    }

    void damagedSettingsAreReportedOnceAndKept() {
        const QTemporaryDir folder;
        const QByteArray damaged = "[General]\npace=600\nno equals sign\n[unclosed\n";
        writeBytes(folder.filePath("settings.ini"), damaged);
        {
            Workspace workspace(folder.path());
            QCOMPARE(problemTexts(workspace).size(), 1);
            QCOMPARE(workspace.preferences().pace(), 600);
        }
        QCOMPARE(readBytes(QDir(folder.path()).entryInfoList({"unreadable-settings*"}).value(0).filePath()), damaged);
        Workspace again(folder.path());
        QCOMPARE(problemTexts(again), QStringList());
    }

    void ratingsThatAreCutShortAreRestoredAndReported() {
        const QTemporaryDir folder;
        const Game& game = *allGames().front();
        const QString path = folder.filePath("ratings.ini");
        {
            Workspace workspace(folder.path());
            for (const char* id : {"a", "b", "c"}) {
                workspace.ratings(game).add(id, {1500, 60, 1});
            }
        }
        writeBytes(path, readBytes(path).left(readBytes(path).indexOf("\nb=") + 1));
        Workspace workspace(folder.path());
        QVERIFY(problemTexts(workspace).join("").contains("ratings.ini: The file was damaged or cut short"));
        QCOMPARE(workspace.ratings(game).entries().size(), 3U);
    }

    void folderThatCannotBeWrittenIsReportedAndPlayGoesOn() {
        const QTemporaryDir folder;
        writeBytes(folder.filePath("file"), {});
        WindowDriver app(folder.filePath("file/data"));
        app.answer("OK");
        reportOnWorkspace(app.navigator());
        QVERIFY(app.dialogText().contains("Nothing can be written"));
        app.answer("Play");
        app.askForGame("gomoku");
        app.clickAt(app.at("h8"));
        QVERIFY(app.label("saveWarning").startsWith("This game is not being saved"));
    }

    void windowComesBackAtItsSize() {
        WindowDriver app;
        app.window().resize(780, 700);
        const QSize size = app.window().size();
        app.window().close();
        app.restart();
        QCOMPARE(app.window().height(), size.height());
    }
};

ZHANQI_TEST(SafetyTest)
#include "safety_test.moc"
