#include "core/siguo/motive.h"
#include "core/siguo/siguo_game.h"
#include "tests/support/siguo_scenario.h"
#include "tests/support/suite.h"

#include <QRegularExpression>
#include <QTest>

#include <set>

using namespace zhanqi;
using namespace zhanqi::test;
using namespace zhanqi::siguo;

namespace {

constexpr std::int64_t kPuzzleNodes = 20000;

struct SiguoPuzzle {
    const char* name;
    QString pieces;
    /// Played first, so that something is known.
    QString prelude;
    /// A pattern for the move, which must not match if it begins with '!'.
    QString answer;
    std::optional<Motive> motive;
    Scenario::Options options;
    std::vector<std::string> rules = {"classic", "online"};
};

const Scenario::Options kOpenDuel{.seats = "sn", .visibility = Visibility::Open};
const Scenario::Options kOpen{.visibility = Visibility::Open};
const Scenario::Options kDuel{.seats = "sn"};
const QString kRound = " wait wait wait";
const QString kNorthGuards = " nM:j16 nM:i17 nM:k17 ";

/// Adds a sound home guard for each of the seats, on the points that the pieces leave free. With bare Flags every
/// position would be a race for them.
QString guarded(QString pieces, const QString& seats = "senw") {
    const Board& board = Board::get();
    for (const QChar seat : seats) {
        for (const QString& guard : QString("M:h2 M:g1 M:i1 3:j1 6:h3 4:j2 5:i3 2:k1").split(' ')) {
            const Cell cell = board.cell(board.named(guard.mid(2).toStdString()));
            const auto point = QString::fromStdString(
                board.name(board.at(turned(cell, static_cast<int>(QString("senw").indexOf(seat))))));
            if (!(pieces + ' ').contains(':' + point + ' ')) {
                pieces += ' ' + QString(seat) + guard.left(2) + point;
            }
        }
    }
    return pieces;
}

std::vector<SiguoPuzzle> attackingPuzzles() {
    return {
        {"takes the Flag before any other prize", "s3:j16 s9:g6 n8:g7", "", "j16-j17", Motive::TakesFlag, kOpenDuel},
        {"takes a weaker piece that nothing covers", guarded("s7:g9 n6:g11", "sn"), "", "g9-g11", Motive::WinsTrade,
         kOpenDuel},
        {"leaves a stronger piece alone", guarded("s7:g9 n6:g11 n8:i9 n7:k12", "sn"), "", "!g9-i9", {}, kOpenDuel},
        {"keeps its Marshal off a likely Mine", guarded("s9:o8 s2:o10 eB:p9 e7:p7 e8:m8 e7:m10"), "", "!o8-p.*"},
        {"scouts with a small piece when it has to probe",
         guarded("s9:j15 s2:h15 s3:i15 s7:h3 s6:j2 s8:j3 nB:i16 n4:k16 n3:g16", "sn"),
         "",
         "[hi]15-.16",
         Motive::Scouts,
         {.seats = "sn", .movesToDraw = 1},
         {"online"}},
        {"keeps a Bomb from a Captain", guarded("sB:g7 s7:g2 n3:g9 n9:k13 n8:h15", "sn"), "", "!g7-g9", {}, kOpenDuel},
        {"keeps a Bomb from a stranger", guarded("sB:k6 s5:g6 e3:l7 e9:m7 e8:n11 e7:o7 e4:l9 e5:l11"), "", "!k6-l7"},
        // Without a piece for it to take next, on k7, there would be no hurry.
        {"bombs the piece that beat its General", guarded("s8:k6 sB:k5 s7:j5 s7:k7 e9:l7 e3:l11 e4:n11"),
         "k6-l7" + kRound, "k5-l7", Motive::BombsOfficer},
        {"flies an Engineer at a known Mine",
         "s1:g6 s8:j15" + kNorthGuards,
         "",
         "g6-j16",
         Motive::ClearsMine,
         kOpenDuel,
         {"online"}},
        {"flies an Engineer at the piece that stopped its General",
         guarded("s8:p7 s1:g6 s7:o8 e4:l11 e5:m11"),
         "p7-p8" + kRound,
         "g6-p8",
         Motive::ClearsMine,
         {},
         {"online"}},
        {"leaves alone a Mine that would stay",
         guarded("s2:k16 s8:j15", "sn"),
         "",
         "!.*-(j16|k17)",
         {},
         kOpenDuel,
         {"online"}},
        {"picks the headquarters that was shown", "s5:i17 sB:g7 n9:g9 n3:h17 n8:g13", "g7-g9 wait", "i17-j17",
         Motive::TakesFlag, kDuel},
        {"picks the headquarters that is left", "s5:i17 s2:h16 n3:h17 n8:g13", "h16-h17 wait", "i17-j17",
         Motive::TakesFlag, kDuel},
        {"picks the headquarters behind the Mines",
         "s5:i17 s7:k16 s7:k15 nM:j16 nM:k17 n3:h17 n4:h16 n4:g17",
         "k16-j16 h16-g16 k15-k16 g16-g15 k16-k17 g17-g16",
         "i17-j17",
         Motive::ProbesHeadquarters,
         kDuel,
         {"online"}},
    };
}

std::vector<SiguoPuzzle> teamPuzzles() {
    return {
        {"stops an enemy at its Flag's door", "s5:i2 n3:h2 s9:k9 n8:k11", "", "i2-h2", Motive::DefendsFlag, kOpenDuel},
        {"stops a stranger at its Flag's door", "s7:i2 e3:h2 s9:k9 e8:k11", "", "i2-h2", Motive::DefendsFlag},
        {"covers the door in time",
         "s8:h4 sM:g1 sM:i1 n6:k2 s5:g9 n4:g11" + kNorthGuards,
         "",
         "h4-h3",
         Motive::DefendsFlag,
         kOpenDuel,
         {"online"}},
        {"covers the door, from the railway if it may turn a corner",
         "s8:h4 sM:g1 sM:i1 n6:k2 s5:g9 n4:g11" + kNorthGuards,
         "",
         "h4-(h3|g4)",
         {},
         kOpenDuel,
         {"classic"}},
        {"saves its partner's Flag", guarded("s7:k16 e5:j16 s9:g7 w6:g9 n3:h17 n8:g13 s1:k3 e1:m7 w1:e11", "sew"), "",
         "k16-j16", Motive::DefendsPartner, kOpen},
        {"takes its General out of a Marshal's way", guarded("s8:g5 n9:g9 n6:k12 n7:i12", "sn"), "", "g5-[^g].*",
         Motive::Escapes, kOpenDuel},
    };
}

} // namespace

class SiguoPositionsTest : public QObject {
    Q_OBJECT

    static QString bestMove(const Scenario& scenario, std::uint64_t seed) {
        const Decision decision =
            game().makePlayer({kHighestLevel})->choose(scenario.observe(), {.nodes = kPuzzleNodes, .seed = seed}, {});
        return QString::fromStdString(game().moveText(decision.move));
    }

    static std::vector<SiguoPuzzle> puzzles() {
        std::vector<SiguoPuzzle> all = attackingPuzzles();
        std::ranges::copy(teamPuzzles(), std::back_inserter(all));
        return all;
    }

private slots:
    void findsTheMove_data() {
        QTest::addColumn<int>("number");
        QTest::addColumn<QString>("rules");
        for (int number = 0; const SiguoPuzzle& puzzle : puzzles()) {
            for (const std::string& rules : puzzle.rules) {
                QTest::addRow("%s (%s)", puzzle.name, rules.c_str()) << number << QString::fromStdString(rules);
            }
            ++number;
        }
    }

    void findsTheMove() {
        QFETCH(int, number);
        QFETCH(QString, rules);
        const SiguoPuzzle puzzle = puzzles()[number];
        Scenario scenario(rules.toStdString(), puzzle.pieces, puzzle.options);
        if (!puzzle.prelude.isEmpty()) {
            scenario.play(puzzle.prelude);
        }
        const bool wanted = !puzzle.answer.startsWith('!');
        const QRegularExpression pattern(QRegularExpression::anchoredPattern(puzzle.answer.mid(wanted ? 0 : 1)));
        QString move;
        // A defence that is only missed on bad luck still loses games.
        const bool defence = puzzle.motive == Motive::DefendsFlag || puzzle.motive == Motive::DefendsPartner;
        for (int seed = 1; seed <= (defence ? 20 : 3); ++seed) {
            move = bestMove(scenario, seed);
            QVERIFY2(pattern.match(move).hasMatch() == wanted, qPrintable(move));
        }
        if (puzzle.motive) {
            const Move played = game().parseMove(move.toStdString());
            const Analysis analysis = game().analyse(scenario.observe(), {{.nodes = 1}, 1, played}, {});
            QCOMPARE(analysis.moves.back().motive, *puzzle.motive);
        }
    }

    void finishesAWonGameWithoutShuffling_data() {
        QTest::addColumn<QString>("rules");
        QTest::addColumn<int>("visibility");
        for (const char* rules : {"classic", "online"}) {
            QTest::addRow("%s, open", rules) << rules << static_cast<int>(Visibility::Open);
            QTest::addRow("%s, hidden", rules) << rules << static_cast<int>(Visibility::Hidden);
        }
    }

    void finishesAWonGameWithoutShuffling() {
        QFETCH(QString, rules);
        QFETCH(int, visibility);
        Scenario scenario(rules.toStdString(), "s8:g2 s1:k2 s1:k3 s4:h3 s5:j3 n3:h17" + kNorthGuards,
                          {.seats = "sn", .visibility = static_cast<Visibility>(visibility)});
        std::set<QString> played;
        for (int move = 0; move < 14 && !scenario.snapshot().outcome; ++move) {
            const QString best = bestMove(scenario, move);
            const QStringList ends = best.split('-');
            QVERIFY2(!played.contains(ends[1] + '-' + ends[0]), qPrintable(best));
            played.insert(best);
            scenario.play(best);
            if (!scenario.snapshot().outcome) {
                scenario.play("wait");
            }
        }
        QCOMPARE(scenario.snapshot().outcome, (Outcome{Ending::EnemiesDefeated, {South}}));
    }

    void fightsRatherThanLetAWonGameBeDrawn() {
        const Scenario scenario("online", "s9:g2 s8:k2 s1:h3 s2:g9 n3:g11" + kNorthGuards,
                                {.seats = "sn", .visibility = Visibility::Open, .movesToDraw = 1});
        const Move move = game().parseMove(bestMove(scenario, 1).toStdString());
        QVERIFY(scenario.snapshot().pieceAt(move.to) != kNoPiece);
    }
};

ZHANQI_TEST(SiguoPositionsTest)
#include "siguo_positions_test.moc"
