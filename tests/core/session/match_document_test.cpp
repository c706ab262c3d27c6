#include "core/formats/files.h"
#include "core/registry.h"
#include "core/session/reviewer.h"
#include "core/session/workspace.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QSignalSpy>
#include <QTemporaryDir>

using namespace zhanqi;
using namespace zhanqi::test;

class MatchDocumentTest : public QObject {
    Q_OBJECT

    struct Studio {
        explicit Studio(const MatchRecord& record) : document(workspace, withOwnSource(record)) {}

        QTemporaryDir folder;
        Workspace workspace{folder.path()};
        MatchDocument document;
        ReplayLine line{document};
        ReplayEditor editor{document, line};
        Reviewer reviewer{document, editor};

        QStringList stored() const { return outline(document.record().match); }
    };

    static Move stone(const char* point) { return findGame("gomoku")->parseMove(point); }
    static void atOnce(const std::function<void()>& work) { work(); }

    /// Black overlooks the five at l8, and White makes one at f7.
    static MatchRecord blunder() { return matchOf(gomokuJson("a3 f7", "freestyle", "h8 i8 j8 k8", "g8 f3 f4 f5 f6")); }

    static void editAtRandom(Studio& studio, Random& random) {
        studio.line.goTo(random.below(studio.line.length() + 1));
        const Move move = random.pick(studio.line.legalMoves());
        switch (random.below(9)) {
        case 0: studio.editor.setComment(QString(random.below(3), u'妙')); break;
        case 1: studio.editor.setLabel(move.to, QString(random.below(2), 'A')); break;
        case 2: studio.editor.promoteLine(); break;
        case 3: studio.line.preview({{move}}); break;
        case 4: studio.editor.turn(Turning::Clockwise); break;
        case 5: studio.document.undoStack().undo(); break;
        case 6:
            if (!studio.line.isOnMainLine()) {
                studio.editor.removeVariation();
            }
            break;
        default: studio.editor.play(move);
        }
    }

private slots:
    void anyRunOfEditsIsRecoveredUndoneAndRedoneExactly() {
        for (int seed = 0; seed < 20; ++seed) {
            Random random(seed);
            Studio studio(randomMatch(*findGame("gomoku"), "renju", seed, 6));
            const QStringList before = studio.stored();
            for (int step = 0; step < 40; ++step) {
                editAtRandom(studio, random);
            }
            const QStringList after = studio.stored();
            QCOMPARE(outline(std::get<EditedMatch>(parseDraft(studio.document.draft())).record.match), after);
            const int steps = studio.document.undoStack().index();
            studio.document.undoStack().setIndex(0);
            QVERIFY(studio.stored() == before && !studio.document.isModified());
            studio.document.undoStack().setIndex(steps);
            QCOMPARE(studio.stored(), after);
        }
    }

    void aPreviewIsNeverInTheDocument() {
        Studio studio(matchOf(gomokuJson("h8")));
        const QStringList before = studio.stored();
        studio.line.preview({{stone("a1"), stone("b2")}, {stone("a1"), stone("c5")}});
        QCOMPARE(std::pair(studio.line.ply(), studio.line.length()), std::pair(1, 2));
        QCOMPARE(studio.line.page().distinctMoves, (std::vector{stone("b2"), stone("c5")}));
        QVERIFY(studio.stored() == before && !studio.document.isModified());
        studio.document.saveAs(studio.folder.filePath("a.zqm"), atOnce);
        QCOMPARE(outline(readMatch(studio.folder.filePath("a.zqm")).match), before);
    }

    void aCommentKeepsAPreviewAndIsOneStepWithIt() {
        Studio studio(matchOf(gomokuJson("h8")));
        const QStringList before = studio.stored();
        studio.line.preview({{stone("a1"), stone("b2")}});
        studio.editor.setComment("g");
        studio.editor.setComment("good");
        const MoveTree& tree = studio.document.record().match.tree;
        QCOMPARE(tree.comment(tree.find(std::vector{stone("a1")})), "good");
        QVERIFY(tree.find(std::vector{stone("a1"), stone("b2")}) != MoveTree::kNone);
        studio.document.undoStack().undo();
        QCOMPARE(studio.stored(), before);
    }

    void aReviewFollowsAMatchThatIsTurnedMeanwhile() {
        Studio studio(blunder());
        QSignalSpy finished(&studio.reviewer, &Reviewer::finished);
        studio.reviewer.start();
        studio.editor.turn(Turning::LeftToRight);
        QVERIFY(finished.wait(30'000));
        QCOMPARE(studio.line.reviewAt(1)->best.move, stone("d8"));
        studio.document.undoStack().undo();
        QCOMPARE(studio.line.reviewAt(1)->best.move, stone("l8"));
    }

    void aReviewThatLandsDuringASaveLeavesTheWritersRecordAlone() {
        Studio studio(blunder());
        const QString path = studio.folder.filePath("a.zqm");
        studio.document.saveAs(path, [&](const std::function<void()>& write) {
            studio.document.addReview({{.ply = 1, .best = {stone("l8")}}}, {1});
            write();
        });
        QVERIFY(readMatch(path).match.review.empty());
        QVERIFY(studio.document.hasUnsavedWork() && studio.line.reviewAt(1) != nullptr);
        studio.document.saveAs(path, atOnce);
        QVERIFY(readMatch(path).match.review.size() == 1 && !studio.document.hasUnsavedWork());
    }

    void aLibraryGameKeepsAReviewThatLandsDuringItsSave() {
        Studio studio(blunder());
        const QString path = studio.workspace.matches().add(blunder());
        studio.document.saveAs(path, [&](const std::function<void()>& write) {
            studio.document.addReview({{.ply = 1, .best = {stone("l8")}}}, {1});
            write();
        });
        QVERIFY(readMatch(path).match.review.size() == 1 && !studio.document.hasUnsavedWork());
    }

    void stoppingAReviewKeepsWhatItHasJudged() {
        Studio studio(randomMatch(*findGame("siguo"), "online", 1));
        double done = 0;
        connect(&studio.reviewer, &Reviewer::progressed, this, [&](double share) { done = share; });
        studio.reviewer.start();
        QTRY_VERIFY_WITH_TIMEOUT(done > 0, 30'000);
        studio.reviewer.stop();
        QVERIFY(!studio.reviewer.isRunning() && studio.document.hasUnsavedWork() &&
                !studio.line.chartedReview().empty() && !isComplete(studio.line.chartedReview()));
    }
};

ZHANQI_TEST(MatchDocumentTest)
#include "match_document_test.moc"
