#include "core/formats/files.h"
#include "core/gomoku/engines/engine_player.h"
#include "core/gomoku/engines/engine_report.h"
#include "core/gomoku/gomoku_code.h"
#include "core/gomoku/gomoku_detail.h"
#include "core/gomoku/gomoku_game.h"
#include "core/search/series.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QLockFile>
#include <QProcess>
#include <QTemporaryDir>
#include <QThread>

#include <csignal>
#include <thread>

using namespace zhanqi;
using namespace zhanqi::test;

class EnginePlayerTest : public QObject {
    Q_OBJECT

    static std::string ask(const gomoku::EnginePlayer& engine, const QJsonObject& json,
                           const std::stop_token& stop = {}) {
        const Referee referee = matchOf(json).match.refereeAtEnd();
        return gomoku::game().moveText(
            engine.choose(referee.observe(referee.turn()), {.time = std::chrono::milliseconds(10)}, stop).move);
    }

    /// The system lets a lock file go only when its holder has ended.
    static bool isAlive(const QString& program, const QString& suffix = ".lock") {
        return QFile::exists(program + suffix) && !QLockFile(program + suffix).removeStaleLockFile();
    }

    static void checkEnginesEndWithManager(QProcess& manager, const std::function<void()>& end) {
        const QTemporaryDir folder;
        const QString program = mockEngine(folder.path(), "hangs");
        manager.start(ZHANQI_CLI,
                      QString("match --game gomoku --rules renju --games 1 --time 600000 --players").split(' ')
                          << program + ",1");
        QTRY_VERIFY_WITH_TIMEOUT(QFileInfo(program + ".child").size() > 0, 30'000);
        QVERIFY(isAlive(program) && isAlive(program, ".child"));
        end();
        QVERIFY(manager.waitForFinished());
        QTRY_VERIFY_WITH_TIMEOUT(!isAlive(program) && !isAlive(program, ".child"), 30'000);
    }

    QTemporaryDir folder_;

private slots:
    void anEnginesScoreAndLineAreFoundInItsMessages() {
        const Snapshot position = matchOf(gomokuJson("h8 i9")).match.refereeAtEnd().snapshot(kReferee);
        const auto told = [&](const QStringList& messages) {
            const Analysis analysis = gomoku::analysisIn(messages, gomoku::game().parseMove("j7"), position);
            std::string text = std::to_string(analysis.depth) + ' ' + analysis.moves.at(0).foreignScore.value();
            for (const Move& move : analysis.moves[0].line) {
                text += ' ' + gomoku::game().moveText(move);
            }
            return text;
        };
        QCOMPARE(told({"depth 9 score 82 nodes 43520 time 80 pv 9,8 8,8"}), "9 +82 j7 i7");
        QCOMPARE(
            told({"Depth 4-9 | Eval -12 | Time 1ms | A1 A2", "Depth 20-30 | Eval +M15 | Node 1M", "Bestline J9 I9"}),
            "20 +M15 j7 i7");
        QCOMPARE(told({"DEPTH: 12-20 | EVALUATION: -30", "BESTLINE: [J,7] [I,7]"}), "12 -30 j7 i7");
        QCOMPARE(told({"thinking about a1 a2", "pv j9 z99", "pv j9 h8"}), "0  j7");
    }

    void untidyEngineIsRestartedToldTheStonesInOrderAndStoppedAtTheEnd() {
        const QString program = mockEngine(folder_.path(), "untidy");
        {
            const gomoku::EnginePlayer engine(program);
            QCOMPARE(ask(engine, gomokuJson("")), "a15");
            std::string second;
            std::jthread([&] { second = ask(engine, gomokuJson("h8 i9 a1", "renju")); }).join();
            QCOMPARE(second, "b15");
        }
        const QString log = readBytes(program + ".log").replace("\r\n", "|");
        QVERIFY(log.startsWith("START 15|") && log.contains("|BEGIN|RESTART|INFO rule 4|INFO timeout_turn 10|"));
        QVERIFY(log.contains("|BOARD|7,7,2|8,6,1|0,14,2|DONE|"));
        QVERIFY(!isAlive(program));
    }

    void engineFollowsAGameByTurnAndIsRestartedAfterAnUndo() {
        const QString program = mockEngine(folder_.path(), "follows");
        const gomoku::EnginePlayer engine(program);
        QCOMPARE(ask(engine, gomokuJson("h8")), "a15");
        QCOMPARE(ask(engine, gomokuJson("h8 a15 i9")), "b15");
        QCOMPARE(ask(engine, gomokuJson("h8 a15 j9")), "c15");
        QStringList log = QString(readBytes(program + ".log")).split("\r\n");
        log.removeIf([](const QString& line) { return line.startsWith("INFO"); });
        QCOMPARE(log.join('|'), "START 15|BOARD|7,7,2|DONE|TURN 8,6|RESTART|BOARD|7,7,2|0,0,1|9,6,2|DONE|");
    }

    void engineGetsAMomentAfterItsMoveBeforeTheNextQuestion() {
        const gomoku::EnginePlayer engine(mockEngine(folder_.path(), "quick"));
        ask(engine, gomokuJson("h8"));
        const auto start = std::chrono::steady_clock::now();
        ask(engine, gomokuJson("h8 a15 i9"));
        ask(engine, gomokuJson("h8 a15 i9 b15 j10"));
        QVERIFY(std::chrono::steady_clock::now() - start >= std::chrono::milliseconds(25));
    }

    void engineThatIgnoresRestartIsStartedAfresh() {
        const gomoku::EnginePlayer engine(mockEngine(folder_.path(), "norestart"));
        QCOMPARE(ask(engine, gomokuJson("")) + ask(engine, gomokuJson("h8")), "a15a15");
    }

    void failingEngineIsReportedAndStopped() {
        for (const auto& [flaw, code] : {std::pair<const char*, AnyEnum>("hangs", gomoku::GomokuCode::EngineHung),
                                         {"dies", gomoku::GomokuCode::EngineDied},
                                         {"floods", gomoku::GomokuCode::EngineFlooded},
                                         {"refuses", gomoku::GomokuCode::EngineRefused},
                                         {"unknowing", gomoku::GomokuCode::EngineRefused},
                                         {"offboard", Code::NotAMove},
                                         {"repeats", gomoku::GomokuCode::PointTaken}}) {
            const QString program = mockEngine(folder_.path(), flaw);
            const gomoku::EnginePlayer engine(program);
            QCOMPARE(refusalOf([&] { ask(engine, gomokuJson("h8")); }), code);
            QVERIFY2(!isAlive(program), flaw);
            QTRY_VERIFY2(!isAlive(program, ".child"), flaw);
        }
    }

    void suggestedMoveIsConfirmedAndItsLateEchoIsNoMove() {
        const QString program = mockEngine(folder_.path(), "suggests");
        const gomoku::EnginePlayer engine(program);
        QCOMPARE(ask(engine, gomokuJson("h8")), "a15");
        QCOMPARE(ask(engine, gomokuJson("h8 a15 i9")), "b15");
        const QByteArray log = readBytes(program + ".log");
        QVERIFY(log.contains("DONE\r\nPLAY 0,0\r\n") && log.contains("TURN 8,6"));
    }

    void engineThatDoesNotKnowSwap2HasItsOpeningPlayedForItAndThatIsSaidOnce() {
        const gomoku::EnginePlayer engine(mockEngine(folder_.path(), "noswap"));
        QJsonObject json = gomokuJson("");
        json["opening"] = "swap2";
        Referee referee = matchOf(json).match.refereeAtEnd();
        std::vector<Reason> notices;
        while (gomoku::isInOpening(referee.snapshot(kReferee))) {
            const Decision decision =
                engine.choose(referee.observe(referee.turn()), {.time = std::chrono::milliseconds(10)}, {});
            referee.play(decision.move);
            if (decision.notice) {
                notices.push_back(*decision.notice);
            }
        }
        QCOMPARE(notices, std::vector<Reason>{gomoku::GomokuCode::EngineLacksSwap2});
        QCOMPARE(ask(engine, gomokuJson("h8")), "a15");
    }

    void engineAndItsChildrenEndWithTheManagerHoweverThatEnds() {
        QProcess manager;
        checkEnginesEndWithManager(manager, [&] { manager.kill(); });
#ifdef Q_OS_UNIX
        manager.setChildProcessModifier([] { std::signal(SIGINT, SIG_DFL); });
        for (const int signal : {SIGINT, SIGTERM}) {
            checkEnginesEndWithManager(manager, [&] { kill(static_cast<pid_t>(manager.processId()), signal); });
        }
#endif
    }

    void stopRequestEndsTheWaitWithoutAFault() {
        const QTemporaryDir folder;
        const QString program = mockEngine(folder.path(), "hangs");
        const gomoku::EnginePlayer engine(program);
        std::stop_source stop;
        const std::jthread stopper([&](const std::stop_token& testOver) {
            while (!QFile::exists(program + ".child") && !testOver.stop_requested()) {
                QThread::msleep(1);
            }
            stop.request_stop();
        });
        QCOMPARE(refusalOf([&] { ask(engine, gomokuJson("h8"), stop.get_token()); }), AnyEnum());
    }

    void onlyAProgramNamedPbrainIsAnEngine() {
        QCOMPARE(refusalOf([] { const gomoku::EnginePlayer engine(QCoreApplication::applicationFilePath()); }),
                 gomoku::GomokuCode::NotAnEngine);
        QCOMPARE(refusalOf([&] { const gomoku::EnginePlayer engine(folder_.filePath("pbrain-none")); }),
                 Code::FileMissing);
    }

    void swap2ReplyOfTwoStonesBecomesThreeEntries() {
        const gomoku::EnginePlayer engine(mockEngine(folder_.path(), "addstwo"));
        QString moves = "h8 h9 h10";
        for (int entry = 0; entry < 3; ++entry) {
            QJsonObject json = gomokuJson(moves);
            json["opening"] = "swap2";
            moves += ' ' + QString::fromStdString(ask(engine, json));
        }
        QCOMPARE(moves, "h8 h9 h10 add-two a15 b15");
    }

    void ourOwnEnginePlaysSwap2FromBothSides() {
        const Series series{&gomoku::game(),
                            {{kSize, "20"}, {gomoku::kOpening, "swap2"}},
                            {std::make_shared<gomoku::EnginePlayer>(ZHANQI_PBRAIN), std::make_shared<RandomPlayer>()},
                            {.time = std::chrono::milliseconds(20)},
                            4,
                            2};
        QCOMPARE(playSeries(series, [](const SeriesGame&) {})[0].wins, 4);
    }
};

ZHANQI_TEST(EnginePlayerTest)
#include "engine_player_test.moc"
