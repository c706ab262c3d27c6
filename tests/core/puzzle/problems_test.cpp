#include "core/formats/bytes.h"
#include "core/formats/problem_file.h"
#include "core/match/tree_edit.h"
#include "core/puzzle/repertoire.h"
#include "core/registry.h"
#include "core/storage/problem_sets.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTemporaryDir>
#include <QTest>

#include <set>

using namespace zhanqi;
using namespace zhanqi::test;

class ProblemsTest : public QObject {
    Q_OBJECT

    static const Game& gomoku() { return *findGame("gomoku"); }

    static std::vector<Move> line(const QString& moves) {
        std::vector<Move> parsed;
        for (const QString& move : moves.split(' ', Qt::SkipEmptyParts)) {
            parsed.push_back(gomoku().parseMove(move.toStdString()));
        }
        return parsed;
    }

    static Match treeOf(const QStringList& lines, const char* opening = "free") {
        Match match{&gomoku(), gomoku().blankStart({{kRules, "renju"}, {"opening", opening}})};
        for (const QString& moves : lines) {
            TreeEdit{.line = line(moves)}.applyTo(match);
        }
        return match;
    }

    /// Plays the solver's moves. Gives the replies, and then "solved" or "wrong" once it is either.
    static QString play(const Puzzle& puzzle, const QString& moves, std::span<const Puzzle> others = {}) {
        Referee referee = puzzle.match.refereeAtEnd();
        QStringList told;
        for (const Move& move : line(moves)) {
            const Verdict verdict = judgeByLines(puzzle, others, referee.observe(referee.turn()), move, {});
            if (!verdict.isRight) {
                return (told << "wrong").join(' ');
            }
            referee.play(move);
            for (const Move& reply : verdict.replies) {
                told += gomoku().moveText(referee.play(reply).move).c_str();
            }
            told += verdict.next ? QStringList() : QStringList{"solved"};
        }
        return told.join(' ');
    }

    static Puzzle problem(const char* black, const char* white, const char* solution) {
        return problemAt(matchOf(gomokuJson({}, "freestyle", black, white)).match, {}, line(solution), 9);
    }

    static SolutionCheck checkOf(const Puzzle& puzzle) {
        return checkSolution(gomoku(), puzzle.match.refereeAtEnd().observe(0), puzzle.solution.front(), {});
    }

private slots:
    void aRepertoireHasALineForEachReplyAndEndsOnThePlayersMove() {
        const Match tree = treeOf({"h8 h9 i9 g7 i8 j8", "h8 h9 i9 g7 i8 k8", "h8 i9 i7", "h8 i9 h7 j7 k7", "h8 a1"});
        const std::vector<Puzzle> lines = repertoireLines(tree, MoveTree::kRoot, 0);
        QCOMPARE(lines.size(), 3U);
        QCOMPARE(lines[0].solution, line("h8 h9 i9 g7 i8"));
        // A second choice is played for the solver, who could otherwise always avoid it.
        QCOMPARE(lines[2].solution, line("k7"));
        QCOMPARE(play(lines[1], "h8 h7 k7", lines), "i9 j7 solved");
        QCOMPARE(play(lines[0], "h8 i8", lines), "h9 wrong");
        QCOMPARE(repertoireLines(tree, MoveTree::kRoot, 1).front().solution, line("h9 i9 g7 i8 j8"));
        QCOMPARE(refusalOf([&] { repertoireLines(tree, tree.tree.lineEnd(), 0); }), AnyEnum(Code::NothingToDrill));
    }

    void aDrillFollowsTheSolverIntoAMirrorImage() {
        const std::vector<Puzzle> lines = repertoireLines(treeOf({"h8 h9 i9 g7 i8"}), MoveTree::kRoot, 0);
        QCOMPARE(play(lines[0], "h8 g9 g8", lines), "h9 i7 solved");
        QVERIFY(wasPlayedThrough(lines[0], lines[0].match.start, line("h8 h9 g9 i7 g8")));
        QVERIFY(!wasPlayedThrough(lines[0], lines[0].match.start, line("h8 h9 g9 g7 g8")));
        // The position is symmetrical, though the moves that led to it are not.
        const std::vector<Puzzle> cross = repertoireLines(treeOf({"h8 h9 g8 h7 i8 g9 f10 f8"}), 5, 1);
        QCOMPARE(play(cross[0], "i9 j8", cross), "j10 solved");
        std::set<Point> replies;
        Random random(1);
        for (int turn = 0; turn < 40; ++turn) {
            replies.insert(randomlyTurned(lines[0], random).solution[3].to);
        }
        QCOMPARE(replies.size(), 4U);
    }

    void aDrillHasSwapsAndTakesOffersInAnyOrder() {
        const Match tree = treeOf({"h8 h9 i9 take:white g7 offer:j10 offer:i10 i10 i8 j8"}, "rif");
        const std::vector<Puzzle> first = repertoireLines(tree, MoveTree::kRoot, 0);
        QCOMPARE(play(first[0], "h8 h9 i9 offer:i10 offer:j10 j8", first), "take:white g7 i10 i8 solved");
        QCOMPARE(play(first[0], "h8 h9 i9 offer:a1", first), "take:white g7 wrong");
        const std::vector<Puzzle> second = repertoireLines(tree, MoveTree::kRoot, 1);
        QCOMPARE(play(second[0], "take:black", second), "wrong");
        QCOMPARE(play(second[0], "take:white g7 i10 i8", second), "offer:j10 offer:i10 solved");
    }

    void aProblemTakesAnyWinThatIsAsQuick() {
        const Puzzle three = problem("h8 i8 j8 b2 b3 b4", "b1 o1 o3 o5 o7 o10", "g8 f8 k8");
        QCOMPARE(play(three, "g8 k8"), "f8 solved");
        QCOMPARE(play(three, "k8"), "solved");
        QCOMPARE(play(three, "b5"), "wrong");
        const Puzzle four = problem("h8 i8 j8 k8 b2 b3 b4", "g8 o1 o3 o5 o7 o10 o13", "l8");
        QCOMPARE(play(four, "b5"), "wrong");
        QCOMPARE(play(problem("h8 i8 j8 k8 b2 b3 b4", "g8 o1 o3 o5 o7 o10 o13", "b5"), "l8"), "solved");
        const SolutionCheck check = checkOf(three);
        QVERIFY(check.rivals.size() == 1 && check.rivals[0].move == line("k8")[0]);
        QVERIFY(!check.isBeaten && !check.slowerWins.empty());
        QVERIFY(checkOf(problem("h8 i8 j8", "c3 c4 c5", "m13")).isBeaten);
    }

    void aSetOfAnyGameReadsBackAndIsSolvedByItsOwnLine() {
        const QTemporaryDir folder;
        const ProblemSets sets(folder.path());
        for (const Game* game : allGames()) {
            for (int seed = 0; seed < 5; ++seed) {
                const Match match = randomMatch(*game, game->info().rules().back(), seed, 20).match;
                const std::vector<Move> moves = match.tree.mainLine();
                Puzzle made = problemAt(match, std::span(moves).first(8), std::span(moves).subspan(8), 2);
                made.caption = "<b>题</b>";
                sets.add({game, "../a/b", false, {made, made}});
            }
            const ProblemSet set = sets.read(sets.heads(*game).at(0));
            QVERIFY(set.problems.size() == 5 && set.title == "../a/b");
            for (const Puzzle& read : set.problems) {
                Referee referee = read.match.refereeAtEnd();
                const Verdict verdict =
                    judgeByLines(read, {}, referee.observe(referee.turn()), read.solution.front(), {});
                QVERIFY(verdict.isRight && verdict.next == read.solution.back() && read.caption == "<b>题</b>");
            }
        }
        QCOMPARE(filesIn(folder.path()).size(), std::ssize(allGames()));
    }

    void theSampleOfVersion1ReadsHoweverItWasSaved() {
        const QByteArray sample = readBytes(dataPath("problems-1.zqp"));
        for (const QByteArray& bytes : {sample, QByteArray("\xEF\xBB\xBF" + QByteArray(sample).replace("\n", "\r\n")),
                                        sample.toUpper().replace("FALSE", "false")}) {
            const Puzzle read = parseProblemSet(bytes).problems.at(0);
            QCOMPARE(read.solution, line("g8 f8 k8"));
            QCOMPARE(read.alternatives, line("k8"));
            QCOMPARE(read.id.c_str(), "7155e0836b4174d5cd4d9bb3-3");
        }
    }

    void aBadSetIsRefusedWithItsCause() {
        const QByteArray sample = readBytes(dataPath("problems-1.zqp"));
        const auto refusalAfter = [&](const char* before, const char* after) {
            return refusalOf([&] { parseProblemSet(QByteArray(sample).replace(before, after)); });
        };
        QCOMPARE(refusalAfter("zhanqi-problems", "other"), AnyEnum(Code::NotAProblemSet));
        QCOMPARE(refusalAfter("\"solution\"", "\"none\""), AnyEnum(Code::NoSolution));
        QCOMPARE(refusalAfter("\"title\"", "title"), AnyEnum(Code::NotJson));
        QVERIFY(refusalAfter("\"f8\"", "\"h8\"") != AnyEnum());
        QJsonObject crowded = QJsonDocument::fromJson(sample).object();
        crowded["problems"] = QJsonArray::fromStringList(QStringList(2001, "x"));
        QCOMPARE(refusalOf([&] { parseProblemSet(bytesOf(crowded)); }), AnyEnum(Code::TooManyProblems));
    }
};

ZHANQI_TEST(ProblemsTest)
#include "problems_test.moc"
