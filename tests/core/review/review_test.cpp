#include "core/formats/match_json.h"
#include "core/puzzle/exercises.h"
#include "core/registry.h"
#include "core/review/neighbours.h"
#include "core/review/review.h"
#include "core/review/summary.h"
#include "core/storage/exercise_schedule.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

using namespace zhanqi;
using namespace zhanqi::test;

class ReviewTest : public QObject {
    Q_OBJECT

    static std::vector<ReviewedMove> review(const Match& match, std::int64_t nodes = 3000, int threads = 2) {
        return reviewMatch(match, {.seats = match.start.seats, .nodes = nodes, .threads = threads}, {});
    }

    static ReviewedMove verdictOn(const QJsonObject& game, int ply) {
        const std::vector<ReviewedMove> moves = review(matchOf(game).match);
        const auto found = std::ranges::find(moves, ply, &ReviewedMove::ply);
        return found != moves.end() ? *found : ReviewedMove();
    }

    static MatchRecord reviewed(MatchRecord record, std::int64_t nodes = 3000, int threads = 2) {
        const std::vector<MoveTree::Node> line = record.match.tree.path(record.match.tree.lineEnd());
        for (const ReviewedMove& move : review(record.match, nodes, threads)) {
            record.match.review[line[move.ply - 1]] = move;
        }
        return record;
    }

    /// Between sides that take turns, with points for moves.
    static ReviewedMove comparison(int ply, const Appraisal& other, const Appraisal& played) {
        return {.ply = ply, .seat = ply % 2, .best = other, .played = played, .nodes = 1};
    }

private slots:
    void eachGomokuFaultHasItsName_data() {
        QTest::addColumn<QJsonObject>("game");
        QTest::addColumn<QString>("theme");
        QTest::newRow("five") << gomokuJson("a1", "freestyle", "h8 i8 j8 k8", "g8 c3 d3 e3") << "missed-five";
        QTest::newRow("four") << gomokuJson("a1", "freestyle", "g8 h7 i7 c3", "h8 i8 j8 k8") << "unanswered-four";
        QTest::newRow("three") << gomokuJson("a1", "freestyle", "h7 i6 k6", "h8 i8 j8") << "unanswered-three";
        QTest::newRow("four-three") << gomokuJson("a1", "freestyle", "h8 i8 j8 k9 k10", "g8 a3 a5 a7 a9")
                                    << "missed-fours";
        QTest::newRow("foul") << gomokuJson("j8", "renju", "h8 i8 j9 j10", "a1 a3 a5 a7") << "foul";
        // White has two open threes, so the game is lost. Ignoring a four is still no way to play.
        QTest::newRow("lost") << gomokuJson("o15", "freestyle", "h8 i8 j8 a1 o1 a15", "h9 j9 k8 g8 i10 e6")
                              << "unanswered-four";
    }

    void eachGomokuFaultHasItsName() {
        QFETCH(const QJsonObject, game);
        const ReviewedMove move = verdictOn(game, 1);
        QTEST(QString::fromStdString(move.theme), "theme");
        QVERIFY(move.isMistake() && move.isConfirmed);
    }

    void aSoundOpeningAndAMoveInALostGameAreNoMistakes() {
        QVERIFY(!verdictOn(gomokuJson("h8 h9 i8"), 3).isMistake());
        QVERIFY(!verdictOn(gomokuJson("a1", "freestyle", "a3 a5 a7 a9", "h8 i8 j8 k8"), 1).isMistake());
    }

    void anOpeningsChoicesAreJudgedForWhoeverMadeThem() {
        QJsonObject game = gomokuJson("h8 h9 j10 take:black i9 declare:2 take:white offer:j9 offer:a1 a1", "renju");
        game["opening"] = "soosorv-8";
        std::vector<int> plies;
        std::ranges::transform(review(matchOf(game).match), std::back_inserter(plies), &ReviewedMove::ply);
        QCOMPARE(plies, std::vector({4, 6, 7, 8, 9, 10}));
        const ReviewedMove corner = verdictOn(game, 9);
        QVERIFY(corner.isMistake() && corner.seat == 0 && corner.theme == "opening");
        // The second player took Black at first, and ended as White.
        QCOMPARE(verdictOn(game, 4).seat, 1);
    }

    void aProofCorrectsTheMovesBeforeAndAfterIt() {
        const auto at = Move::place;
        std::vector moves{comparison(1, {at(10), 0.5}, {at(1), 0.5}), comparison(2, {at(20), 0.4}, {at(2), 0.4}),
                          comparison(3, {at(30), 0, -4}, {at(3), 0, -2})};
        reconcile(moves);
        QCOMPARE(std::pair(moves[1].played.winIn, moves[0].played.winIn), std::pair(5, -6));

        moves = {comparison(1, {at(10), 0.5}, {at(1), 1, 7, {at(1), at(2), at(3)}}),
                 comparison(2, {at(20), 0.6}, {at(2), 0.1}), comparison(3, {at(30), 0.5}, {at(3), 0.2})};
        reconcile(moves);
        QCOMPARE(std::pair(moves[1].best.winIn, moves[2].played.winIn), std::pair(-6, 5));
    }

    void aReviewRepeatsOnAnyThreadsAndSurvivesItsFile() {
        for (const Game* game : allGames()) {
            const MatchRecord record = randomMatch(*game, game->info().rules().front(), 2, 24);
            const QByteArray bytes = matchBytes(reviewed(record, 600, 1));
            QCOMPARE(matchBytes(reviewed(record, 600, 3)), bytes);
            const MatchRecord read = matchOf(QJsonDocument::fromJson(bytes).object());
            QCOMPARE(matchBytes(read), bytes);
            const std::vector<ReviewedMove> moves = movesOf(0, storedReview(read.match));
            QVERIFY(isComplete(moves) && lessonsOf(moves).size() == kLessons);
            for (const ReviewedMove& move : moves) {
                QVERIFY(move.isConfirmed || move.cost < ReviewedMove::kMistake);
            }
        }
    }

    void aReviewThatIsCutShortAfterFaultlessMovesIsNotComplete() {
        const Match match = matchOf(gomokuJson("l8", "freestyle", "h8 i8 j8 k8", "g8 f3 f4 f5")).match;
        const std::vector<ReviewedMove> whole = review(match);
        QVERIFY(whole.size() == 1 && whole.front().cost <= 0 && isComplete(whole));
        std::stop_source stop;
        const std::vector<ReviewedMove> cut = reviewMatch(
            match, {.seats = {0}, .nodes = 3000, .progress = [&](const ReviewProgress&) { stop.request_stop(); }},
            stop.get_token());
        QVERIFY(cut.size() == 1 && !isComplete(cut));
    }

    void siguoIsJudgedOnWhatTheSeatKnew() {
        QJsonObject game = matchJson({"g6-f7"}, "online");
        const ReviewedMove first = verdictOn(game, 1);
        QJsonObject formations = game["formations"].toObject();
        formations["west"] = "75357/B.4.B/19.81/6.1.6/3M224/MFM23";
        game["formations"] = formations;
        QVERIFY(first.nodes > 0);
        QCOMPARE(verdictOn(game, 1).cost, first.cost);
    }

    void randomPlayIsLessAccurateThanTheComputers() {
        for (const auto& [id, rules] : {std::pair("siguo", "online"), {"sanguo", "positional-open"}}) {
            const Game& game = *findGame(id);
            Match match = randomMatch(game, rules, 1, 0).match;
            Referee referee = match.refereeAtEnd();
            const std::unique_ptr<Player> computer = game.makePlayer({});
            const RandomPlayer random;
            while (referee.history().size() < 48) {
                const Player& player = referee.turn() == 0 ? static_cast<const Player&>(random) : *computer;
                const Move move = player.choose(referee.observe(referee.turn()), {.nodes = 5000}, {}).move;
                match.tree.add(match.tree.lineEnd(), referee.play(move).move);
            }
            const std::vector<ReviewedMove> moves =
                reviewMatch(match, {.seats = {0, 1}, .nodes = 3000, .threads = 2}, {});
            QVERIFY2(accuracyOf(movesOf(0, moves)) + 0.2 < accuracyOf(movesOf(1, moves)), id);
        }
    }

    void aSwingGoesOnTheMoveThatCausedIt() {
        // South's Marshal takes a hidden piece at move 5.
        const Match match =
            matchOf(matchJson({"g6-g7", "l9-k9", "i12-i11", "f9-g9", "g7-g9", "k9-k11", "i11-i9", "f7-g7"}, "online"))
                .match;
        const Referee referee = match.refereeAtEnd();
        const auto pointsAfter = [&](double cost, double turnedTo) {
            const ReviewedMove move{.ply = 5, .seat = 0, .best = {.score = 0.5}, .cost = cost, .turnedTo = turnedTo};
            return turningPointsOf(*match.game, {&move, 1}, referee.history(), referee.snapshots(0));
        };
        QCOMPARE(pointsAfter(0, 0.7).at(0).ply, 5);
        QCOMPARE(pointsAfter(0, 0.7).at(0).cause, TurningPoint::Cause::Luck);
        QCOMPARE(pointsAfter(1, 0.3).at(0).cause, TurningPoint::Cause::Fault);
        // No move made the side weaker, so none is blamed.
        QVERIFY(pointsAfter(0, 0.3).empty());
    }

    void onlyConfirmedMistakesWithALegalAnswerBecomeExercises() {
        Match match = reviewed(matchOf(gomokuJson("a1", "freestyle", "h7 i6 k6", "h8 i8 j8"))).match;
        QCOMPARE(std::pair(exercisesIn(match, 0).size(), exercisesIn(match, 1).size()),
                 std::pair(std::size_t{1}, std::size_t{0}));
        ReviewedMove& stored = match.review.begin()->second;
        const ReviewedMove confirmed = stored;
        stored.isConfirmed = false;
        stored.nodes = 0;
        QVERIFY(stored.isMistake() && exercisesIn(match, 0).empty());
        stored = confirmed;
        stored.best.move = match.game->parseMove("h8");
        QVERIFY(exercisesIn(match, 0).empty());
    }

    void aSecondTryTakesAnyMoveThatIsAsGood() {
        const Match match = reviewed(matchOf(gomokuJson("o15", "freestyle", "h8 i8 j8", "c3 d3 e4"))).match;
        const Puzzle exercise = exercisesIn(match, 0).at(0);
        const auto isRight = [&](const char* move) {
            const auto second = judgeSecondTry(match.game->critic(), exercise.match.refereeAtEnd().observe(0),
                                               *exercise.mistake, match.game->parseMove(move), {});
            return isImprovement(second.value(), *exercise.mistake);
        };
        QCOMPARE(QList({isRight("g8"), isRight("k8"), isRight("o15"), isRight("o1")}),
                 QList({true, true, false, false}));
    }

    void anExerciseComesBackAtGrowingIntervalsUntilItStaysSolved() {
        const QTemporaryDir folder;
        ExerciseSchedule progress(folder.filePath("exercises.ini"));
        const Game& game = *findGame("gomoku");
        QDate day(2027, 1, 1);
        QCOMPARE(progress.dueDay(game, "x", day), day);
        progress.noteTry(game, "x", true, day);
        progress.noteTry(game, "x", false, day);
        QList<qint64> intervals;
        while (const std::optional<QDate> due = progress.dueDay(game, "x", day)) {
            progress.noteTry(game, "x", true, day);
            intervals += day.daysTo(*due);
            QVERIFY(intervals.size() < 10);
            progress.noteTry(game, "x", true, day = *due);
        }
        QCOMPARE(intervals, QList<qint64>({1, 3, 7, 21, 60}));
    }
};

ZHANQI_TEST(ReviewTest)
#include "review_test.moc"
