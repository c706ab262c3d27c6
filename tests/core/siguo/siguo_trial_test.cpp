#include "core/siguo/formation_advice.h"
#include "core/siguo/player/formation_maker.h"
#include "core/siguo/player/formation_trial.h"
#include "core/siguo/siguo_game.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace zhanqi;
using namespace zhanqi::test;
using namespace zhanqi::siguo;

class SiguoTrialTest : public QObject {
    Q_OBJECT

    static FormationTrial trialOf(const std::string& text, int games, int threads = 1) {
        return tryFormation(Model::builtIn(), setUp().rules().parse(text), Rules::Online,
                            {.nodes = games, .threads = threads}, {}, {});
    }

private slots:
    void theResultDoesNotDependOnTheThreads() {
        const FormationTrial alone = trialOf(kFormation, 42);
        const FormationTrial together = trialOf(kFormation, 42, 3);
        QCOMPARE(std::tuple(alone.tally.games(), alone.own.armies, alone.others.armies), std::tuple(36, 36, 108));
        QCOMPARE(together.tally.score(), alone.tally.score());
        QCOMPARE(std::tuple(together.whenKnown.games(), together.whenKnown.score()),
                 std::tuple(6, alone.whenKnown.score()));
        QVERIFY(together.own == alone.own && together.others == alone.others);
    }

    void aHopelessFormationScoresBadlyAndLosesItsFlag() {
        // The Marshal can never move, and the Mines guard nothing but shut the General in.
        const FormationTrial trial = trialOf("11122/2.3.3/34.45/5.6.6/77BMM/BF89M", 300, 2);
        QVERIFY(trial.tally.interval().second < 0.5);
        QVERIFY(3 * trial.own.allFlagsLost() > trial.others.allFlagsLost());
        QVERIFY(trial.own.flagsLostPastMine == 0 && trial.others.flagsLostPastMine > 0);
    }

    void aFormationDoesWorseOnceItIsKnown() {
        const FormationTrial trial = trialOf(kFormation, 560, 2);
        QVERIFY(trial.whenKnown.score() < trial.tally.score());
        QVERIFY(trial.noise() > 5 && trial.noise() < 7);
    }

    void aStoppedTrialCountsNoUnfinishedGame() {
        std::stop_source stopped;
        stopped.request_stop();
        const int games = tryFormation(Model::builtIn(), setUp().rules().parse(kFormation), Rules::Classic,
                                       {.time = std::chrono::hours(1), .threads = 2}, {}, stopped.get_token())
                              .tally.games();
        QCOMPARE(games, 0);
    }

    void swapsAreLegalApartAndGainWhatTheySay() {
        Model model = Model::builtIn();
        Random random(1);
        std::ranges::generate(model.formationStrengths, [&] { return random.unit(); });
        for (int round = 0; round < 20; ++round) {
            const Formation formation = setUp().rules().fill(setUp().rules().empty(), random);
            const std::vector<Swap> swaps = bestSwaps(model, formation, 3, 0);
            QCOMPARE(bestSwaps(model, formation, 3, swaps[1].gain).size(), 1U);
            QCOMPARE(swaps.size(), 3U);
            QVERIFY(std::ranges::is_sorted(swaps, std::greater(), &Swap::gain));
            Formation all = formation;
            for (const Swap& swap : swaps) {
                Formation swapped = formation;
                std::swap(swapped[swap.first], swapped[swap.second]);
                QCOMPARE(setUp().rules().parseComplete(setUp().rules().text(swapped)), swapped);
                QVERIFY(findFlaws(swapped).empty());
                QCOMPARE(swap.gain, formationStrength(model, swapped) - formationStrength(model, formation));
                QVERIFY(std::exchange(all[swap.first], '-') != '-' && std::exchange(all[swap.second], '-') != '-');
            }
        }
    }

    void generatedFormationsLeanToWhatWins() {
        Model indifferent = Model::builtIn();
        std::ranges::fill(indifferent.formationStrengths, 0);
        const auto strengthOfThoseBy = [](const Model& model) {
            Random random(1);
            float sum = 0;
            for (int count = 0; count < 100; ++count) {
                sum += formationStrength(Model::builtIn(), generateFormation(model, random));
            }
            return sum;
        };
        QVERIFY(strengthOfThoseBy(Model::builtIn()) > strengthOfThoseBy(indifferent));
    }
};

ZHANQI_TEST(SiguoTrialTest)
#include "siguo_trial_test.moc"
