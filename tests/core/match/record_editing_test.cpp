#include "core/formats/files.h"
#include "core/formats/match_json.h"
#include "core/registry.h"
#include "core/session/replay_editor.h"
#include "core/session/workspace.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>
#include <QTest>

using namespace zhanqi;
using namespace zhanqi::test;

class RecordEditingTest : public QObject {
    Q_OBJECT

    struct Studio {
        explicit Studio(MatchRecord opened, const QString& path = {})
            : document(workspace, withOwnSource(std::move(opened)), path) {
            connect(&editor, &ReplayEditor::refused, &editor, [this](const Reason& reason) { refusal = reason; });
        }

        void correct(int ply, const char* move) {
            line.goTo(ply);
            editor.beginCorrection();
            editor.play(line.game().parseMove(move));
        }
        QString moves() const { return movesOf(document.record()); }
        QByteArray bytes() const { return matchBytes(document.record()); }
        QByteArray recovered() const { return matchBytes(std::get<EditedMatch>(parseDraft(document.draft())).record); }

        QTemporaryDir folder;
        Workspace workspace{folder.path()};
        MatchDocument document;
        ReplayLine line{document};
        ReplayEditor editor{document, line};
        std::optional<Reason> refusal;
    };

private slots:
    void aCorrectionKeepsWhatFollowsButItsReview() {
        MatchRecord record = matchOf(gomokuJson("h8 a1 i8 i9 j8"));
        record.match.tree.setComment(4, "kept");
        record.match.review = {{1, {}}, {4, {}}};
        Studio studio(record);
        studio.correct(2, "h9");
        QCOMPARE(studio.moves(), "h8 h9 i8 i9 j8");
        QVERIFY(studio.document.record().match.tree.comment(4) == "kept" &&
                studio.document.record().match.review.size() == 1);
        studio.document.undoStack().undo();
        QCOMPARE(studio.bytes(), matchBytes(record));
    }

    void aCorrectionThatALaterMoveContradictsNamesThatMove() {
        Studio studio(matchOf(gomokuJson("h8 a1 i8 i9 j8")));
        studio.correct(2, "i9");
        QCOMPARE(studio.refusal.value().arguments, (std::vector<std::string>{"4", "i9"}));
        QVERIFY(studio.moves() == "h8 a1 i8 i9 j8" && !studio.document.isModified());
    }

    void aCorrectionTakesThePlaceOfATryAndOfAResultThatItSettles() {
        Studio studio(matchOf(gomokuJson("h8 a1 i8 a3 j8 a5 k8 a7 l9 resign")));
        studio.line.goTo(8);
        studio.editor.play(studio.line.game().parseMove("l8"));
        studio.line.goToNode(MoveTree::kRoot);
        studio.correct(9, "l8");
        QCOMPARE(outline(studio.document.record().match).size(), 10);
        QVERIFY(studio.document.ending().hasWon(0));
    }

    void goingElsewhereCallsACorrectionOff() {
        Studio studio(matchOf(gomokuJson("h8 a1 i8")));
        studio.line.goTo(2);
        studio.editor.beginCorrection();
        studio.line.goTo(0);
        studio.line.goTo(1);
        studio.editor.play(studio.line.game().parseMove("h9"));
        QCOMPARE(studio.moves(), "h8 a1 i8");
    }

    void aGameCanGoOnPastAFoulThatWasNotClaimed() {
        Studio studio(matchOf(gomokuJson("f8 a1 g8 a3 h6 a5 h7 a7 h8", "renju")));
        studio.line.goTo(9);
        QVERIFY(studio.editor.mayOverlookFoul());
        studio.editor.overlookFoul();
        QVERIFY(!studio.editor.play(studio.line.game().parseMove("h9")));
        QCOMPARE(studio.recovered(), studio.bytes());
        QVERIFY(lossesInWriting("a.sgf", studio.document.record()).empty());
        studio.line.goTo(8);
        studio.editor.play(studio.line.game().parseMove("o1"));
        studio.editor.promoteLine();
        QVERIFY(!lossesInWriting("a.sgf", studio.document.record()).empty());
        studio.document.undoStack().setIndex(0);
        QVERIFY(studio.document.ending().hasWon(1));
    }

    void keepingAnAnalysisKeepsWhatWasWrittenMeanwhile() {
        Studio studio(matchOf(gomokuJson("h8")));
        const Game& game = studio.line.game();
        studio.editor.previewAnalysis({{game.parseMove("h8"), game.parseMove("h9")}}, {{game.parsePoint("h8"), "60%"}},
                                      "good");
        studio.editor.setComment("mine");
        studio.editor.keepPreview();
        QCOMPARE(outline(studio.document.record().match), QStringList({"0 h8=60%", "1h8mine\ngood", "2h9"}));
    }

    void aCorrectionOrAnotherProfileIsNoWayToLookUnseen() {
        MatchRecord running = matchOf(matchJson({"g6-g7"}));
        running.players[0].person = true;
        Studio studio(running);
        QVERIFY(!studio.workspace.fairPlay().wasLookedInto(running));
        studio.correct(1, "k6-k7");
        QVERIFY(studio.workspace.fairPlay().wasLookedInto(running));

        running.seed = 2;
        studio.workspace.savedGames().save(running);
        const Profiles profiles = studio.workspace.profiles();
        Workspace other(profiles.root(), profiles.add("Other", studio.workspace.preferences()));
        Disclosure(other.fairPlay(), running).whole(running);
        QVERIFY(studio.workspace.fairPlay().wasLookedInto(running));
        running.rated = true;
        studio.workspace.savedGames().save(running);
        QCOMPARE(refusalOf([&] { other.fairPlay().admitCopy(running); }), AnyEnum(Code::RatedGameRunning));
    }

    void everyGameTakesEveryResultAndKeepsItsDetails() {
        for (const Game* game : allGames()) {
            Studio studio(randomMatch(*game, game->info().rules().front(), 1, 6));
            const std::vector<PossibleResult> results = possibleResults(studio.document.record().match);
            QVERIFY(results.size() >= 4);
            for (int result = static_cast<int>(results.size()) - 1; result >= 0; --result) {
                MatchDetails details = detailsOf(studio.document.record());
                details = {details.names, "Cup: final", "3", MatchDate::fromWords("2026.5.6"), result};
                details.names.first() = "李雷";
                studio.editor.setDetails(details);
                const MatchDetails read = detailsOf(parseMatch({"a.zqm", studio.recovered()}));
                QCOMPARE(read.names.first() + read.event + read.round + read.date.iso(), "李雷Cup: final32026-05-06");
                QCOMPARE(read.result, result);
            }
        }
    }

    void anyEditsCanBeUndoneRedoneAndRecovered() {
        for (int seed = 0; seed < 30; ++seed) {
            Studio studio(randomMatch(*findGame("gomoku"), "renju", seed, 12));
            const QByteArray before = studio.bytes();
            Random random(seed);
            for (int step = 0; step < 25; ++step) {
                studio.line.showStored(studio.line.tree().stored().mainLine());
                studio.line.goTo(1 + random.below(11));
                const Move move = random.pick(studio.line.legalMoves());
                MatchDetails details = detailsOf(studio.document.record());
                details.event = details.names.last() = QString::number(random.below(3));
                details.result = random.below(4);
                switch (random.below(5)) {
                case 0: studio.editor.beginCorrection(); [[fallthrough]];
                case 1: studio.editor.play(move); break;
                case 2: studio.editor.setMarkup(move.to, Markup::Shape::Circle); break;
                case 3: studio.editor.turn(Turning::Clockwise); break;
                default: studio.editor.setDetails(details);
                }
            }
            const QByteArray after = studio.bytes();
            QCOMPARE(studio.recovered(), after);
            studio.document.undoStack().setIndex(0);
            QCOMPARE(studio.bytes(), before);
            studio.document.undoStack().setIndex(studio.document.undoStack().count());
            QCOMPARE(studio.bytes(), after);
        }
    }

    void aForeignFileIsSavedInPlaceOnlyIfNothingIsLost() {
        const MatchRecord plain = matchOf(gomokuJson("h8 h9", "renju"));
        const auto savesInPlace = [](const MatchRecord& record, const QString& path) {
            Studio studio(record, path);
            studio.editor.setComment("new");
            return studio.document.savesToOwnFile();
        };
        QVERIFY(savesInPlace(plain, "a.sgf") && savesInPlace(plain, "a.LIB"));
        QVERIFY(!savesInPlace(plain, "a.psq") && !savesInPlace(matchOf(gomokuJson("h8 resign", "renju")), "a.lib"));
        MatchRecord oneOfTwo = plain;
        oneOfTwo.gamesInFile = 2;
        QVERIFY(!savesInPlace(oneOfTwo, "a.sgf"));
    }

    void aReviewStaysUnsavedAfterASaveThatCannotHoldIt() {
        Studio studio(matchOf(gomokuJson("h8 h9")));
        studio.document.addReview({{.ply = 1}}, {1});
        studio.document.saveAs(studio.folder.filePath("a.sgf"), [](const auto& work) { work(); });
        QVERIFY(studio.document.hasUnsavedWork() && !studio.document.savesToOwnFile());
    }
};

ZHANQI_TEST(RecordEditingTest)
#include "record_editing_test.moc"
