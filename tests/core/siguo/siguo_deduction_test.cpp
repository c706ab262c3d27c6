#include "core/formats/files.h"
#include "core/siguo/deduction/rank_inference.h"
#include "core/siguo/deduction/rank_matching.h"
#include "core/siguo/deduction/rank_sampler.h"
#include "core/siguo/siguo_game.h"
#include "tests/support/files.h"
#include "tests/support/siguo_scenario.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QTest>

using namespace zhanqi;
using namespace zhanqi::test;
using namespace zhanqi::siguo;

class SiguoDeductionTest : public QObject {
    Q_OBJECT

    /// Every seat has kFormation.
    static Referee after(const QString& moves, const QString& rules = "online", const QString& shown = "hidden") {
        QJsonObject json = matchJson(moves.split(' ', Qt::SkipEmptyParts), rules);
        json["visibility"] = shown;
        return matchOf(json).match.refereeAtEnd();
    }

    static Deduction about(const Observation& observation, const std::string& point) {
        const PieceId piece = observation.snapshot.pieceAt(game().parsePoint(point));
        const std::vector<Deduction> all = game().deduce(observation);
        return all.at(std::ranges::find(all, piece, &Deduction::piece) - all.begin());
    }

    static std::string kindsOf(const Deduction& deduction) {
        std::string kinds;
        for (const auto& [kind, chance] : deduction.odds) {
            kinds += kind;
        }
        std::ranges::sort(kinds);
        return kinds;
    }

    static double chanceOf(const Deduction& deduction, Kind kind) {
        const auto found = std::ranges::find(deduction.odds, kind, &std::pair<Kind, double>::first);
        return found == deduction.odds.end() ? 0 : found->second;
    }

    static bool hasClue(const Deduction& deduction, const Clue& wanted) {
        return std::ranges::any_of(deduction.clues, [&](const Clue& clue) {
            return std::tie(clue.type, clue.ply, clue.other, clue.kinds) ==
                   std::tie(wanted.type, wanted.ply, wanted.other, wanted.kinds);
        });
    }

    /// Checks every so many plies, back from the last one before the end, with the seats taking turns to look.
    static bool keepsTheTruth(const Match& match, int stride) {
        Referee referee = match.refereeAtEnd();
        const Ranks truth = ranksIn(referee.snapshot(kReferee));
        const std::vector<Seat> seats = match.start.seats;
        for (auto plies = std::ssize(referee.history()) - 1; plies >= 0; plies -= stride) {
            referee.rewind(plies);
            const BeliefState belief(Model::builtIn(), referee.observe(seats[plies % seats.size()]));
            for (PieceId piece = 0; piece < kPieceCount; ++piece) {
                if (truth[piece] != Unknown && !has(belief.knowledge[piece], truth[piece])) {
                    return false;
                }
            }
        }
        return true;
    }

    static bool fitsTheHistory(const BeliefState& belief, const Ranks& ranks) {
        std::array<std::array<int, kRankCount>, kSeatCount> counts{};
        for (PieceId piece = 0; piece < kPieceCount; ++piece) {
            if (belief.history.isPlaying(seatOf(piece)) &&
                (!has(belief.knowledge[piece], ranks[piece]) ||
                 ++counts[seatOf(piece)][ranks[piece]] > kCopies[ranks[piece]])) {
                return false;
            }
        }
        return true;
    }

private slots:
    void trueRankIsNeverRuledOutInRandomGames() {
        const GameInfo& info = game().info();
        for (int seed = 0; seed < 48; ++seed) {
            Random random(seed);
            const Options options{{kRules, info.rules()[seed % 2]},
                                  {kVisibility, info.option(kVisibility)->choices[seed % 3]},
                                  {kSeats, seed % 5 == 0 ? "2" : "4"}};
            Match match{&game(), game().randomStart(options, random), {}};
            Referee referee = match.refereeAtEnd();
            for (MoveTree::Node node = MoveTree::kRoot; !referee.isOver();) {
                node = match.tree.add(node, referee.play(random.pick(referee.legalMoves())).move);
            }
            QVERIFY2(keepsTheTruth(match, 29), qPrintable(QString::number(seed)));
        }
    }

    void trueRankIsNeverRuledOutInRealGames() {
        if (qEnvironmentVariableIsEmpty("ZHANQI_OUTSIDE")) {
            QSKIP("Configure with ZHANQI_OUTSIDE_CASES to test against other people's files.");
        }
        const QFileInfoList files = QDir(qEnvironmentVariable("ZHANQI_OUTSIDE") + "/qq-games").entryInfoList({"*.jgs"});
        QCOMPARE(files.size(), 2653);
        for (const QFileInfo& file : files) {
            QVERIFY2(keepsTheTruth(readMatch(file.filePath()).match, 61), qPrintable(file.fileName()));
        }
    }

    void everyHiddenPieceGetsOddsForExactlyItsPossibleRanks() {
        for (int seed = 0; seed < 8; ++seed) {
            const Match match = randomMatch(game(), game().info().rules()[seed % 2], seed, 25 * seed).match;
            const Observation observation = match.refereeAtEnd().observe(seed % kSeatCount);
            const BeliefState belief(Model::builtIn(), observation);
            const std::vector<Deduction> all = game().deduce(observation);
            QCOMPARE(std::ssize(all), std::ranges::count_if(observation.snapshot.pieces, [](const SeenPiece& piece) {
                         return piece.point != kNoPoint && piece.kind == kHiddenKind;
                     }));
            for (const Deduction& deduction : all) {
                RankSet ranks = 0;
                double sum = 0;
                for (const auto& [kind, chance] : deduction.odds) {
                    ranks |= chance > 0 ? only(rankOf(kind)) : 0;
                    sum += chance;
                }
                QCOMPARE(ranks, belief.knowledge[deduction.piece]);
                QCOMPARE(sum, 1.0);
                QVERIFY(std::ranges::is_sorted(deduction.odds, std::greater(), &std::pair<Kind, double>::second));
            }
        }
    }

    void setUpRulesAreAClue() {
        const Deduction front = about(after("").observe(South), "l9");
        QCOMPARE(kindsOf(front), "123456789");
        QVERIFY(hasClue(front, {.type = Clue::Type::SetUp, .kinds = "MBF"}));
    }

    void pieceThatRepelledAMajorGeneralIsOneOfTheTopTwo() {
        const Deduction winner = about(after("k6-l7").observe(South), "l7");
        QCOMPARE(kindsOf(winner), "89");
        QVERIFY(hasClue(winner, {Clue::Type::Repelled, 1, 4}));
    }

    void partnersBattleTellsOnlyAsMuchAsIsSeenOfThePartner() {
        QCOMPARE(kindsOf(about(after("k6-l7").observe(North), "l7")), "23456789");
        QCOMPARE(kindsOf(about(after("k6-l7", "online", "partners").observe(North), "l7")), "89");
    }

    void battleOfOthersCarriesWhatIsKnownOfOneOfThem() {
        Scenario scenario("online", "s7:g7 e8:g9 n9:g11");
        scenario.play("g7-g9 wait g11-g9 wait");
        const Deduction partner = about(scenario.observe(), "g9");
        QCOMPARE(kindsOf(partner), "9");
        QCOMPARE(partner.clues.back().type, Clue::Type::Beat);
        QCOMPARE(partner.clues.back().ply, 3);
    }

    void onlyAnEngineerTurnsCorners() {
        const Deduction flier = about(after("i6-i9 l10-m10 h12-h13 f8-e8 j6-k7").observe(East), "k7");
        QCOMPARE(kindsOf(flier), "1");
        QVERIFY(hasClue(flier, {Clue::Type::Route, 5, kNoPiece, "1"}));
    }

    void pieceThatMovedIsNoMine() {
        const Deduction mover = about(after("g2-h3").observe(East), "h3");
        QCOMPARE(kindsOf(mover), "123456789B");
        QVERIFY(hasClue(mover, {Clue::Type::Moved, 1, kNoPiece, "M"}));
    }

    void ranksThatAreAccountedForAreRuledOut() {
        // The Marshals meet, which shows the Flags.
        const Observation observation = after("g6-g7 l7-k7 i12-i11 f9-g9 g7-k7").observe(North);
        const Deduction holder = about(observation, "j1");
        QCOMPARE(kindsOf(holder), "12345678BM");
        QVERIFY(hasClue(holder, {.type = Clue::Type::Counted, .kinds = "9F"}));
    }

    void twoPiecesThatShareTwoRanksLeaveThemToNoOther() {
        Knowledge knowledge{};
        knowledge.fill(kAnyRank);
        knowledge[0] = knowledge[1] = only(General) | only(Marshal);
        const auto options = RankMatching(knowledge, South).options();
        QCOMPARE(options[0], knowledge[0]);
        QCOMPARE(options[2], kAnyRank & ~knowledge[0]);
        knowledge[2] = knowledge[0];
        QVERIFY(!RankMatching(knowledge, South).exists());
    }

    void beliefsFollowPeoplesHabits() {
        Observation start = after("").observe(South);
        const double ofComputer = chanceOf(about(start, "l7"), '7');
        start.people = {East};
        QVERIFY(chanceOf(about(start, "l7"), '7') != ofComputer);
        QVERIFY(chanceOf(about(start, "l7"), '7') > 5 * chanceOf(about(start, "q7"), '7'));
        QVERIFY(chanceOf(about(start, "q8"), '9') < 0.005);
        Observation shown = after("g6-g7 l7-k7 i12-i11 f9-g9 g7-k7").observe(South);
        shown.people = {East};
        QVERIFY(chanceOf(about(shown, "q7"), 'M') > 1.5 * chanceOf(about(shown, "q11"), 'M'));
    }

    void armyNetworkMirrorsPlacesAsTheEditorDoes() {
        const FormationRules& rules = setUp().rules();
        for (int seed = 0; seed < 8; ++seed) {
            Random random(seed);
            const Formation formation = rules.parse(game().randomStart({{kRules, "online"}}, random).setUps[South]);
            const Formation mirrored = rules.mirrored(formation);
            for (int place = 0; place < kArmySize; ++place) {
                QCOMPARE(mirrored[placeWhen(Orientation::Mirrored, place)], formation[place]);
            }
        }
    }

    void firstStageOddsOfOtherPiecesSwayTheSecondStage() {
        const Model& model = Model::builtIn();
        const PublicHistory history = BeliefState(model, after("").observe(South)).history;
        PieceActivations pieces;
        std::copy_n(history.facts().begin(), kArmySize, pieces.possible.begin());
        const auto flagOnPlace = [&](int place, int guessedMine) {
            ArmyOdds firstStage = firstStageOdds(model.ofPeople, pieces);
            firstStage[guessedMine] = {};
            firstStage[guessedMine][Mine] = 1;
            const auto inputs =
                armyInputs(encodeArmy(history, history.facts(), South), firstStage, Orientation::Original);
            const ArmyActivations activations{Orientation::Original,
                                              ArmyNetwork::rectified(model.ofPeople.armies.weightedSum(inputs))};
            return secondStageOdds(model.ofPeople, pieces, {&activations, 1})[place][Flag];
        };
        // People put a Mine in the corner beside the Flag: place 20 for the headquarters on 21, and 24 for 23.
        QVERIFY(flagOnPlace(21, 20) > flagOnPlace(21, 24));
        QVERIFY(flagOnPlace(23, 24) > flagOnPlace(23, 20));
    }

    void determinizationsFitTheHistoryAndTheBeliefs() {
        constexpr int kSamples = 1500;
        Observation observation = randomMatch(game(), "online", 3, 150).match.refereeAtEnd().observe(South);
        observation.people = {East, North, West};
        const BeliefState belief(Model::builtIn(), observation);
        Random random(1);
        Beliefs shares{};
        int misfits = 0;
        for (int sample = 0; sample < kSamples; ++sample) {
            const Ranks ranks = sampleRanks(belief, South, random);
            QVERIFY(fitsTheHistory(belief, ranks));
            misfits += std::ranges::any_of(belief.history.fights(), [&](const Fight& fight) {
                return clash(Rules::Online, ranks[fight.attacker], ranks[fight.defender]) != fight.result;
            });
            for (PieceId piece = 0; piece < kPieceCount; ++piece) {
                shares[piece][ranks[piece]] += 1.0F / kSamples;
            }
        }
        QVERIFY(belief.history.fights().size() > 10);
        QVERIFY(misfits < kSamples / 100);
        for (PieceId piece = 0; piece < kPieceCount; ++piece) {
            for (const Rank rank : kRanks) {
                QVERIFY(belief.history.pieceHistory(piece).lastFight >= 0 ||
                        std::abs(shares[piece][rank] - belief.beliefs[piece][rank]) < 0.1F);
            }
        }
    }

    void weightsSurviveASaveAndOtherShapesAreRefused() {
        std::vector<unsigned char> bytes = Model::builtIn().bytes();
        QVERIFY(bytes.size() <= 16'000'000);
        QVERIFY(Model::parse(bytes).bytes() == bytes);
        bytes.push_back(0);
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, Model::parse(bytes));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, Model::parse(std::span(bytes).first(bytes.size() - 2)));
    }

    void weightsForOtherInputsAreRefused() {
        const auto complaintAbout = [](const NetworkLayout& layout) -> QString {
            std::vector<unsigned char> bytes = Model::builtIn().bytes();
            std::ranges::copy(weightsHeader(layout), bytes.begin());
            try {
                Model::parse(bytes);
            } catch (const std::invalid_argument& error) {
                return error.what();
            }
            return {};
        };
        QCOMPARE(complaintAbout(Model::layout()), "");
        std::vector<NetworkLayout> others(4, Model::layout());
        others[0][3].name = "renamed";
        others[1][3].size += 1;
        others[2].push_back({"added", 2});
        std::swap(others[3][3], others[3][4]);
        for (const NetworkLayout& other : others) {
            QVERIFY(complaintAbout(other).contains("trained for other network inputs"));
        }
    }

    void layoutNamesTheInputsOfEveryNetwork() {
        const NetworkLayout layout = Model::layout();
        int total = 0;
        for (const NetworkPart& part : layout) {
            total += part.name.ends_with("HiddenLayer") || part.name == "beliefNetworks" ? 0 : part.size;
        }
        const int ofArmy = kInputsPerPlace + kOrientationInput.size;
        QCOMPARE(total, kFormationInputs + RankNetwork::kInputs + ofArmy + PolicyNetwork::kInputs +
                            ValueNetwork::kInputs + kCalibrationInputs.size);
    }
};

ZHANQI_TEST(SiguoDeductionTest)
#include "siguo_deduction_test.moc"
