#include "core/formats/match_json.h"
#include "core/session/new_match.h"
#include "core/siguo/composition.h"
#include "core/siguo/deduction/beliefs.h"
#include "core/siguo/siguo_game.h"
#include "core/storage/rated_games.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>

using namespace zhanqi;
using namespace zhanqi::test;
using namespace zhanqi::siguo;

class SiguoCompositionTest : public QObject {
    Q_OBJECT

    /// The position is like "south=F:h1,9:g2;north=F:h17".
    static Match matchWith(const QString& position, const QString& first = "south") {
        QJsonObject seats;
        for (const QString& army : position.split(';', Qt::SkipEmptyParts)) {
            seats[army.section('=', 0, 0)] = QJsonArray::fromStringList(army.section('=', 1).split(','));
        }
        QJsonObject file = matchJson({}, "online");
        file.remove("formations");
        file["first"] = first;
        file["position"] = seats;
        return matchOf(file).match;
    }

    static AnyEnum faultIn(const QString& position, const QString& first = "south") {
        try {
            matchWith(position, first).refereeAtEnd();
            return Code::NoMoves;
        } catch (const Refusal& refusal) {
            return refusal.reason().rootCode();
        }
    }

    /// Where a random game stands after so many moves.
    static Start compositionOf(int seed, int plies) {
        const Match match = randomMatch(game(), game().info().rules()[seed % 2], seed, plies).match;
        Snapshot reached = match.refereeAtEnd().snapshot(kReferee);
        std::erase_if(reached.pieces, [](const SeenPiece& piece) { return piece.point == kNoPoint; });
        Start start = match.start;
        start.first = reached.turn;
        compose(reached.pieces, start);
        return start;
    }

    static constexpr auto kAgainstTwo = "south=F:h1, m : G1,9:g2;east=F:q8,8:k6,B:l7;west=f:a10,9:f7,1:f9";

private slots:
    void aFlagCanBeHeldAgainstTwoWithThePartnerOut() {
        const Match match = matchWith(kAgainstTwo);
        const Snapshot seen = match.refereeAtEnd().snapshot(South);
        QCOMPARE(match.start.seats.size(), 4U);
        QVERIFY(seen.seats[North].defeated && seen.isActive(East) && seen.turn == South);
        const auto kindOn = [&](const char* point) { return seen.pieces[seen.pieceAt(game().parsePoint(point))].kind; };
        // East has no Marshal, so its Flag is shown.
        QCOMPARE((std::string{kindOn("g1"), kindOn("k6"), kindOn("q8"), kindOn("a10")}),
                 (std::string{'M', kHiddenKind, 'F', kHiddenKind}));
    }

    void itIsSavedWholeAndIsNeverRated() {
        const Start start = matchWith(kAgainstTwo).start;
        const MatchRecord record =
            newMatch(game(), {.options = start.options, .level = 3, .stakes = Stakes::Rated}, start);
        QVERIFY(record.assisted && !record.rated && !arranges(record, South));
        QCOMPARE(matchOf(QJsonDocument::fromJson(matchBytes(record)).object()).match.start, start);
        QCOMPARE(rematch(record).match.start, start);
    }

    void whatNoGameCouldReachIsRefusedByItsCause() {
        const QString enemy = ";north=F:h17,5:i9";
        QCOMPARE(faultIn("south=F:h1,5:g2" + enemy), Code::NoMoves);
        QCOMPARE(faultIn("south=5:g2" + enemy), SiguoCode::FlagInHeadquarters);
        QCOMPARE(faultIn("south=F:j17,5:g2" + enemy), SiguoCode::FlagInHeadquarters);
        QCOMPARE(faultIn("south=F:h1,M:g16" + enemy), SiguoCode::MinesAtBack);
        QCOMPARE(faultIn("south=F:h1,9:g2,9:g3" + enemy), SiguoCode::TooManyInPosition);
        QCOMPARE(faultIn("south=F:h1,9:i9" + enemy), SiguoCode::TwoOnOnePoint);
        QCOMPARE(faultIn("south=F:h1,X:g2" + enemy), SiguoCode::NotAPlacement);
        QCOMPARE(faultIn("south=F:h1,5:a1" + enemy), SiguoCode::NotAPlacement);
        QCOMPARE(faultIn("south=F:h1,5:g2"), SiguoCode::NoEnemyInPosition);
        QCOMPARE(faultIn(""), SiguoCode::NoEnemyInPosition);
        QCOMPARE(faultIn(kAgainstTwo, "north"), Code::FirstSeatAbsent);
    }

    void exchangingHiddenRanksShowsInNoObservation() {
        for (int seed = 0; seed < 20; ++seed) {
            const Start start = compositionOf(seed, 10 * seed);
            std::vector<SeenPiece> pieces = piecesOf(start);
            Random random(seed);
            for (int swaps = 0; swaps < 500; ++swaps) {
                SeenPiece& a = pieces[random.below(pieces.size())];
                SeenPiece& b = pieces[random.below(pieces.size())];
                if (a.seat == b.seat && a.seat != South && isMobile(rankOf(a.kind)) && isMobile(rankOf(b.kind))) {
                    std::swap(a.kind, b.kind);
                }
            }
            Start other = start;
            compose(pieces, other);
            QVERIFY(other != start);
            QCOMPARE(Referee(game(), other).observe(South), Referee(game(), start).observe(South));
        }
    }

    void theComputerNeverRulesOutATrueRankAndPlaysOn() {
        for (int seed = 0; seed < 10; ++seed) {
            Referee referee(game(), compositionOf(seed, 30 * seed));
            const Ranks truth = ranksIn(referee.snapshot(kReferee));
            const auto player = game().makePlayer({1 + seed % 4});
            for (int ply = 0; ply < 60 && !referee.isOver(); ++ply) {
                const Observation known = referee.observe(referee.turn());
                const BeliefState belief(Model::builtIn(), known, ply % 2 == 0 ? std::optional(8) : std::nullopt);
                for (PieceId piece = 0; piece < kPieceCount; ++piece) {
                    QVERIFY(has(belief.knowledge[piece], truth[piece]));
                }
                referee.play(player->choose(known, {}, {}).move);
            }
        }
    }
};

ZHANQI_TEST(SiguoCompositionTest)
#include "siguo_composition_test.moc"
