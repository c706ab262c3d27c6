#include "core/formats/files.h"
#include "core/registry.h"
#include "core/session/look_back.h"
#include "core/session/reviewer.h"
#include "core/session/workspace.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

using namespace zhanqi;
using namespace zhanqi::test;

class FairPlayTest : public QObject {
    Q_OBJECT

    static const Game& siguo() { return *findGame("siguo"); }

    static MatchRecord ownSiguo(bool rated) {
        MatchRecord record = matchOf(matchJson({"g6-g7", "l9-k9", "j12-j13", "f10-e10"}, "online"));
        record.players = {{.person = true}, {.level = 3}, {.level = 3}, {.level = 3}};
        record.rated = rated;
        return record;
    }

    static bool showsNothing(const Snapshot& seen) { return seen.pieces.empty() && seen.detail == AnyValue(); }

private slots:
    void everyWayToASecretMarksTheRunningGameFirst() {
        using Look = std::function<void(ReplayLine&, ReplayEditor&, Reviewer&)>;
        const std::vector<Look> looks{
            [](ReplayLine& line, auto&, auto&) { line.setViewpoint(kReferee); },
            [](ReplayLine& line, auto&, auto&) { line.setViewpoint(1); },
            [](ReplayLine& line, auto&, auto&) { line.viewsFrom(kReferee); },
            [](ReplayLine& line, auto&, auto&) { line.positionForAdvice(); },
            [](ReplayLine& line, auto&, auto&) { line.formationOf(1); },
            [](ReplayLine& line, auto&, auto&) { line.preview({{line.legalMoves().front()}}); },
            [](ReplayLine& line, ReplayEditor& editor, auto&) { editor.play(line.legalMoves().front()); },
            [](auto&, auto&, Reviewer& reviewer) { reviewer.start(); }};
        for (const Look& look : looks) {
            const QTemporaryDir folder;
            Workspace workspace(folder.path());
            RunningGame& running = workspace.runningGame(siguo());
            running.begin(ownSiguo(false));
            MatchDocument document(workspace, withOwnSource(running.record()));
            ReplayLine line(document);
            ReplayEditor editor(document, line);
            Reviewer reviewer(document, editor);
            line.goTo(line.length());
            editor.setComment("mine");
            line.formationOf(0);
            QVERIFY(workspace.fairPlay().preview(running.record(), false).formations.empty());
            QVERIFY(!running.record().assisted);
            look(line, editor, reviewer);
            QVERIFY(running.record().assisted && Workspace(folder.path()).fairPlay().wasLookedInto(ownSiguo(false)));
        }
    }

    void aRunningRatedGameIsNotOpenedInAnyWindowUntilItEnds() {
        const QTemporaryDir folder;
        Workspace first(folder.path());
        first.runningGame(siguo()).begin(ownSiguo(true));
        Workspace second(folder.path());
        // It is known by its start and seed, whatever the file says of it.
        const MatchRecord copy = ownSiguo(false);
        for (Workspace* workspace : {&first, &second}) {
            QCOMPARE(refusalOf([&] { workspace->runningGame(siguo()).recordFrom(copy); }),
                     AnyEnum(Code::RatedGameRunning));
            QCOMPARE(refusalOf([&] { const MatchDocument document(*workspace, withOwnSource(copy)); }),
                     AnyEnum(Code::RatedGameRunning));
            QCOMPARE(refusalOf([&] { workspace->fairPlay().preview(copy, false); }), AnyEnum(Code::RatedGameRunning));
        }
        QVERIFY(!first.fairPlay().wasLookedInto(copy));
        first.runningGame(siguo()).session()->abandon();
        QVERIFY(!second.runningGame(siguo()).recordFrom(ownSiguo(true)).rated);
    }

    void playingACopyInAnotherWindowIsALook() {
        const QTemporaryDir folder;
        Workspace first(folder.path());
        first.runningGame(siguo()).begin(ownSiguo(false));
        first.runningGame(siguo()).recordFrom(ownSiguo(false));
        QVERIFY(!first.fairPlay().wasLookedInto(ownSiguo(false)));
        Workspace(folder.path()).runningGame(siguo()).recordFrom(ownSiguo(false));
        first.runningGame(siguo()).save();
        QVERIFY(first.runningGame(siguo()).record().assisted);
    }

    void anAbandonedGameShowsItsArmiesInTheLibrarySoAnEarlierSaveIsAssisted() {
        const QTemporaryDir folder;
        Workspace workspace(folder.path());
        RunningGame& running = workspace.runningGame(siguo());
        running.begin(ownSiguo(false));
        running.session()->abandon();
        running.save();
        QVERIFY(!readMatch(running.filedAs()).assisted);
        running.begin(running.recordFrom(ownSiguo(false)));
        QVERIFY(running.record().assisted);
    }

    void aRatedGameCannotBeParked() {
        const QTemporaryDir folder;
        Workspace second(folder.path());
        const auto refusalToBegin = [&](const Game& game, Stakes stakes) {
            GameChoices choices = second.preferences().choices(game);
            choices.stakes = stakes;
            return refusalOf([&] { second.fairPlay().admitNewGame(second.runningGame(game).newRecord(choices)); });
        };
        {
            Workspace first(folder.path());
            first.runningGame(siguo()).begin(ownSiguo(true));
            first.fairPlay().admitNewGame(ownSiguo(true));
            QCOMPARE(refusalToBegin(siguo(), Stakes::Matched), AnyEnum(Code::RatedGameElsewhere));
        }
        QCOMPARE(refusalToBegin(siguo(), Stakes::Rated), AnyEnum(Code::RatedGameElsewhere));
        QCOMPARE(refusalToBegin(siguo(), Stakes::Casual), AnyEnum());
        QCOMPARE(refusalToBegin(*findGame("gomoku"), Stakes::Matched), AnyEnum());
    }

    void aRatedGameShowsNothingWhileItsClockIsStopped() {
        const QTemporaryDir folder;
        Workspace workspace(folder.path());
        RunningGame& running = workspace.runningGame(siguo());
        MatchRecord record = ownSiguo(true);
        record.moveClock = 60;
        running.begin(record);
        GameSession& session = *running.session();
        const auto isHidden = [&] {
            return showsNothing(session.view()) && session.history().empty() && showsNothing(session.views().back()) &&
                   showsNothing(session.observation().snapshot) && session.legalMoves().empty();
        };
        QVERIFY(session.isIdle() && isHidden() && showsNothing(running.summary()->seen));
        session.setHeld(false);
        QVERIFY(!session.isIdle() && !isHidden());
        session.setPaused(true);
        QVERIFY(session.isIdle() && isHidden());
        session.setPaused(false);
        LookBack lookBack;
        lookBack.setSession(session);
        lookBack.goTo(3);
        QVERIFY(lookBack.isActive() && !session.isIdle());
        session.setHeld(true);
        QVERIFY(isHidden() && showsNothing(lookBack.view()));
        session.abandon();
        QCOMPARE(session.history().size(), 5U);
    }

    void anyOtherGameStaysOnShowWhileItIsPaused() {
        for (const bool rated : {false, true}) {
            const QTemporaryDir folder;
            Workspace workspace(folder.path());
            MatchRecord record = ownSiguo(rated);
            record.moveClock = rated ? 0 : 60;
            workspace.runningGame(siguo()).begin(record);
            workspace.runningGame(siguo()).session()->setPaused(true);
            QCOMPARE(workspace.runningGame(siguo()).session()->history().size(), 4U);
        }
    }
};

ZHANQI_TEST(FairPlayTest)
#include "fair_play_test.moc"
