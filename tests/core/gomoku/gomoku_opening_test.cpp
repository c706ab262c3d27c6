#include "core/formats/files.h"
#include "core/formats/match_json.h"
#include "core/gomoku/gomoku_detail.h"
#include "core/gomoku/gomoku_game.h"
#include "core/gomoku/opening/named_openings.h"
#include "core/gomoku/opening/opening_book.h"
#include "core/gomoku/symmetry.h"
#include "core/search/series.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QTest>

#include <set>

using namespace zhanqi;
using namespace zhanqi::test;
using namespace zhanqi::gomoku;

class GomokuOpeningTest : public QObject {
    Q_OBJECT

    static constexpr auto kTournamentRules = std::span(kOpeningNames).subspan<2>();

    static MatchRecord opened(const char* rule, const QString& moves, const QString& rules = "renju") {
        QJsonObject json = gomokuJson(moves, rules);
        json["opening"] = rule;
        return matchOf(json);
    }

    static AnyEnum refusalOfLast(const char* rule, const QString& moves) {
        const std::optional<Reason> damage = opened(rule, moves).damage;
        return damage && damage->arguments.front() == std::to_string(moves.count(' ') + 1) ? damage->rootCode()
                                                                                           : AnyEnum();
    }

    /// For each entry, 1 or 2 for the player who made it.
    static std::string actors(const char* rule, const QString& moves) {
        std::string players;
        const Referee referee = opened(rule, moves).match.refereeAtEnd();
        for (const Ply& ply : referee.history()) {
            players += static_cast<char>('1' + ply.actor);
        }
        return players;
    }

    static FourStones fourStones(const QString& names) {
        FourStones stones;
        std::ranges::transform(names.split(' '), stones.begin(),
                               [](const QString& name) { return pointNamed(name.toStdString()); });
        return stones;
    }

    static Move bestEntry(const Referee& referee, std::uint64_t seed = 0) {
        return game()
            .makePlayer({kHighestLevel})
            ->choose(referee.observe(referee.turn()), {.nodes = 20'000, .seed = seed}, {})
            .move;
    }

private slots:
    void eachEntryIsMadeByThePlayerWhomTheRuleNames() {
        QCOMPARE(actors("rif", "h8 i9 i8 take:black g8 offer:h7 offer:g7 g7 j7 a1"), "1112122112");
        QCOMPARE(actors("yamaguchi", "h8 i9 i7 declare:1 take:white g10 offer:g7 g7 i8"), "111122122");
        QCOMPARE(actors("soosorv-8", "h8 i7 j9 take:black h9 declare:1 take:white offer:h7 h7 g8"), "1112112122");
        QCOMPARE(actors("taraguchi-10", "h8 take:black g8 take:black g9 take:white i8 take:white h7 take:black g7"),
                 "12122112121");
    }

    void whatARuleForbidsIsRefusedByName() {
        QVERIFY(refusalOfLast("rif", "h9") == GomokuCode::FirstStoneOffCentre);
        QVERIFY(refusalOfLast("rif", "h8 h10") == GomokuCode::OutsideCentre);
        QVERIFY(refusalOfLast("rif", "h8 h9 h10 take:white pass") == GomokuCode::TooEarlyToPass);
        QVERIFY(refusalOfLast("rif", "h8 h9 h10 add-two") == GomokuCode::NoChoiceDue);
        QVERIFY(refusalOfLast("rif", "h8 h9 h10 take:white h7 g8") == GomokuCode::OffersDue);
        QVERIFY(refusalOfLast("rif", "h8 h9 h10 take:white h7 offer:h8") == GomokuCode::PointTaken);
        QVERIFY(refusalOfLast("rif", "h8 h9 h10 take:white h7 offer:p8") == GomokuCode::OffTheBoard);
        QVERIFY(refusalOfLast("rif", "h8 h9 h10 take:white h7 offer:g8 offer:g8") == GomokuCode::AlreadyOffered);
        QVERIFY(refusalOfLast("rif", "h8 h9 h10 take:white h7 offer:g8 offer:i8") == GomokuCode::OffersAlike);
        QVERIFY(refusalOfLast("rif", "h8 h9 h10 take:white h7 offer:g8 offer:g9 i8") == GomokuCode::NotOffered);
        QVERIFY(refusalOfLast("yamaguchi", "h8 h9 h10 h7") == GomokuCode::DeclarationDue);
        QVERIFY(refusalOfLast("yamaguchi", "h8 h9 h10 declare:0") == GomokuCode::BadDeclaration);
        QVERIFY(refusalOfLast("yamaguchi", "h8 h9 h10 declare:-1") == Code::NotAMove);
        QVERIFY(refusalOfLast("soosorv-8", "h8 h9 h10 take:white h7 declare:9") == GomokuCode::BadDeclaration);
        QVERIFY(refusalOf([] { opened("rif", "", "freestyle"); }) == GomokuCode::OpeningNeedsRenju);
    }

    void offersAreAlikeAboutAnyCentre() {
        // A half turn about the middle of the square h8 to i9, which is no point of the board.
        QVERIFY(areAlike(fourStones("h8 h9 i9 i8"), pointNamed("g7"), pointNamed("j10")));
        // The reflection that would do it exchanges the colours.
        QVERIFY(!areAlike(fourStones("h8 h9 i9 i8"), pointNamed("g8"), pointNamed("j8")));
    }

    void aTournamentMatchReadsBack() {
        for (int seed = 0; seed < 12; ++seed) {
            const MatchRecord record =
                randomMatchWith(game(), {{kRules, "renju"}, {kOpening, kTournamentRules[seed % 4]}}, seed, 24);
            QCOMPARE(movesOf(parseMatch({"a.zqm", matchBytes(record)})), movesOf(record));
        }
    }

    void stonesAreNumberedWithPassesAndWithoutChoices() {
        const Referee referee =
            opened("rif", "h8 i9 i8 take:black g8 offer:h7 offer:g7 g7 pass j7 resign").match.refereeAtEnd();
        QCOMPARE(moveNumberOf(referee.snapshot(kReferee), 4), 5);
        QCOMPARE(moveNumberOf(referee.snapshot(kReferee), 5), 7);
        QCOMPARE(game().moveCount(referee.history()), 7);
    }

    void everyWayToThreeStonesHasTheNameOfItsImages() {
        std::set<int> names;
        Referee referee = opened("rif", "h8").match.refereeAtEnd();
        for (const Move& second : referee.legalMoves()) {
            referee.play(second);
            for (const Move& third : referee.legalMoves()) {
                std::set<int> ofImages;
                for (int symmetry = 0; symmetry < kSymmetryCount; ++symmetry) {
                    const std::array moves{Move::place(kRenjuCentre),
                                           Move::place(imageOf(second.to, symmetry, kRenjuSize)),
                                           Move::place(imageOf(third.to, symmetry, kRenjuSize))};
                    ofImages.insert(
                        namedOpeningOf(Referee(game(), game().blankStart(), moves).snapshot(kReferee)).value_or(-1));
                }
                QCOMPARE(ofImages.size(), 1U);
                names.merge(ofImages);
            }
            referee.rewind(1);
        }
        QCOMPARE(std::tuple(names.size(), *names.begin(), *names.rbegin()), std::tuple(std::size_t{26}, 0, 25));
        QVERIFY(!namedOpeningOf(opened("free", "h8 h10 h9").match.refereeAtEnd().snapshot(kReferee)));
    }

    void theBookHasAPositionInEveryOrientationAndSurvivesItsFile() {
        const FourStones stones = fourStones("h8 i9 j8 g7");
        const OpeningBook book(OpeningBook::builtIn().bytes());
        const Fifths fifths = book.find(stones);
        QCOMPARE(std::ssize(fifths), kMostOffers);
        for (int symmetry = 0; symmetry < kSymmetryCount; ++symmetry) {
            const auto image = [&](Point point) { return imageOf(point, symmetry, kRenjuSize); };
            const Fifths found =
                OpeningBook::builtIn().find({stones[0], image(stones[3]), image(stones[2]), image(stones[1])});
            QCOMPARE(std::pair(found.back().point, found.back().score),
                     std::pair(image(fifths.back().point), fifths.back().score));
        }
    }

    void levelFiveTakesTheColourThatTheoryFavours() {
        // Kagetsu and Hogetsu are won for Black with two offers, and Suisei for White.
        QCOMPARE(bestEntry(opened("rif", "h8 h9 i9").match.refereeAtEnd()), take(Black));
        QCOMPARE(bestEntry(opened("rif", "h8 g7 g9").match.refereeAtEnd()), take(Black));
        QCOMPARE(bestEntry(opened("rif", "h8 i9 f6").match.refereeAtEnd()), take(White));
    }

    void levelFiveKeepsTheWorseOfferInTheBookAndOutOfIt() {
        QCOMPARE(bestEntry(opened("rif", "h8 h9 i9 take:white g7 offer:i8 offer:b2").match.refereeAtEnd()),
                 game().parseMove("b2"));
        QCOMPARE(bestEntry(opened("rif", "h8 h9 i9 take:white a15 offer:i8 offer:b2").match.refereeAtEnd()),
                 game().parseMove("b2"));
    }

    void everyLevelAndTheAnalysisCanGoOnFromAnyOpening() {
        for (int seed = 0; seed < 16; ++seed) {
            Random random(seed);
            Referee referee = opened(kTournamentRules[seed % 4], "").match.refereeAtEnd();
            while (isInOpening(referee.snapshot(kReferee))) {
                const Observation known = referee.observe(referee.turn());
                const SearchLimits limits{.nodes = 1000, .seed = random.next()};
                const Move own =
                    game().makePlayer({kLowestLevel + seed % kHighestLevel})->choose(known, limits, {}).move;
                QVERIFY(!referee.objection(own) &&
                        !referee.objection(game().analyse(known, {limits}, {}).moves.at(0).move));
                referee.play(random.below(2) == 0 ? own : random.pick(known.legalMoves));
            }
        }
    }

    void levelFiveVariesItsOpenings() {
        // RIF has only two openings that are nearly even.
        for (const auto& [rule, fewest] : {std::pair("yamaguchi", 4U), std::pair("rif", 3U)}) {
            std::set<int> names;
            for (std::uint64_t seed = 0; seed < 24; ++seed) {
                Referee referee = opened(rule, "").match.refereeAtEnd();
                for (int stone = 0; stone < 3; ++stone) {
                    referee.play(bestEntry(referee, seed));
                }
                names.insert(namedOpeningOf(referee.snapshot(kReferee)).value());
            }
            QVERIFY2(names.size() >= fewest, rule);
        }
    }
};

ZHANQI_TEST(GomokuOpeningTest)
#include "gomoku_opening_test.moc"
