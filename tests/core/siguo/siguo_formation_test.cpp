#include "core/formats/formation_text.h"
#include "core/siguo/siguo_code.h"
#include "core/siguo/siguo_game.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QTest>

#include <set>

using namespace zhanqi;
using namespace zhanqi::test;

class SiguoFormationTest : public QObject {
    Q_OBJECT

    static const FormationRules& rules() { return siguo::setUp().rules(); }

    static AnyEnum objectionTo(const QString& text) {
        return refusalOf([&] { rules().parseTyped(plainFormationText(text)); });
    }

    static std::vector<Reason> adviceOn(const char* text) { return rules().advice(rules().parse(text), 0); }

private slots:
    void flagBelongsInAHeadquarters() {
        QCOMPARE(objectionTo("96317/5.3.5/81.37/B.2.4/6M2MB/F4M21"), siguo::SiguoCode::FlagInHeadquarters);
    }
    void minesBelongInTheLastTwoRows() {
        QCOMPARE(objectionTo("96317/5.3.5/81.37/B.M.4/622MB/4FM21"), siguo::SiguoCode::MinesAtBack);
    }
    void bombsStayOutOfTheFrontRow() {
        QCOMPARE(objectionTo("B6317/5.3.5/81.37/9.2.4/6M2MB/4FM21"), siguo::SiguoCode::NoBombInFront);
    }
    void campsStartEmpty() { QCOMPARE(objectionTo("96317/53..5/81.37/B.2.4/6M2MB/4FM21"), Code::CampStartsEmpty); }
    void armyHasFixedNumbers() { QCOMPARE(objectionTo("99317/5.3.5/81.37/B.2.4/6M2MB/4FM21"), Code::TooManyOfPiece); }

    void badTextIsRefusedByCause() {
        QCOMPARE(objectionTo("96317/5.3.5"), Code::FormationLength);
        QCOMPARE(objectionTo("元帅"), Code::UnknownPiece);
        QCOMPARE(objectionTo(QString(5000, '9')), Code::TextTooLong);
    }

    void draftCannotBePlayed() {
        const std::string draft = "?6317/5.3.5/81.37/B.2.4/6M2MB/4FM21";
        QCOMPARE(rules().missing(rules().parse(draft)), "9");
        QCOMPARE(refusalOf([&] { rules().parseComplete(draft); }), Code::FormationUnfinished);
    }

    void textAsPeopleTypeItReadsLikeCleanText() {
        const Formation clean = rules().parse(kFormation);
        const QString names = formationAsNames(rules(), clean);
        QVERIFY(names.startsWith("司令 旅长 连长 工兵 师长\n团长 行营 连长 行营 团长\n"));
        for (const QString& text :
             {names, QString(names).remove("行营").replace(' ', "，"),
              QString(names).replace("师长", "師長").replace("军旗", "軍旗").replace('\n', "\r\n"),
              QString("\uFEFF 96317\r\n5.3.5\r\n\r\n81.37\r\nb.2.4\r\n6m2mb\r\n4fm21\r\n"),
              QString("９６３１７／535／8137／Ｂ24／6M2MB／4FM21")}) {
            QCOMPARE(rules().parseTyped(plainFormationText(text)), clean);
        }
    }

    void mirrorReversesEachRow() {
        QCOMPARE(rules().text(rules().mirrored(rules().parse(kFormation))), "71369/5.3.5/73.18/4.2.B/BM2M6/12MF4");
    }

    void generatedFormationsAreLegalSoundAndAllDifferent() {
        Random random(1);
        std::set<Formation> seen;
        for (int count = 0; count < 100; ++count) {
            const Formation formation = rules().parseComplete(rules().text(rules().fill(rules().empty(), random)));
            QVERIFY(rules().advice(formation, 0).empty());
            QVERIFY(seen.insert(formation).second);
        }
    }

    void generatedFormationsFollowPeoplesHabits() {
        Random random(4);
        int minesBesideFlag = 0;
        int flagsOnTheLeft = 0;
        std::set<std::size_t> marshalPlaces;
        for (int count = 0; count < 200; ++count) {
            const Formation formation = rules().fill(rules().empty(), random);
            const std::size_t flag = formation.find('F');
            minesBesideFlag +=
                std::ranges::count(std::array{formation[flag - 1], formation[flag + 1], formation[flag - 5]}, 'M') > 0
                    ? 1
                    : 0;
            flagsOnTheLeft += flag == 21 ? 1 : 0;
            marshalPlaces.insert(formation.find('9'));
        }
        QVERIFY(minesBesideFlag > 180);
        QVERIFY(flagsOnTheLeft > 70 && flagsOnTheLeft < 130);
        QVERIFY(marshalPlaces.size() >= 12);
    }

    void fillingKeepsWhatIsPlaced() {
        Random random(2);
        for (int count = 0; count < 100; ++count) {
            Formation draft = rules().fill(rules().empty(), random);
            for (int taken = random.below(25); taken > 0; --taken) {
                draft[random.below(draft.size())] = kEmptyPlace;
            }
            const Formation filled = rules().parseComplete(rules().text(rules().fill(draft, random)));
            QVERIFY(std::ranges::equal(
                draft, filled, [](Kind before, Kind after) { return before == kEmptyPlace || before == after; }));
        }
    }

    void fillingMakesRoomForAFlagThatHasNone() {
        Random random(3);
        const Formation filled = rules().fill(rules().parse(R"(?????/?.?.?/??.??/?.?.?/?????/?M?M?)"), random);
        QCOMPARE(rules().parseComplete(rules().text(filled)), filled);
    }

    void adviceNamesAnExposedFlag() {
        QCOMPARE(adviceOn("96317/5.3.5/81.37/B.1.6/224MB/4FM2M"),
                 (std::vector<Reason>{{siguo::SiguoCode::FlagExposed, {"h2"}}}));
    }

    void adviceNamesAWastedPiece() {
        QCOMPARE(adviceOn("26317/5.3.5/81.37/B.1.4/6M2MB/4FM92"),
                 (std::vector<Reason>{{siguo::SiguoCode::WastedInHeadquarters, {"j1"}}}));
    }

    void adviceNamesPiecesThatAreShutIn() {
        QCOMPARE(adviceOn("96317/5.3.5/81.37/2.2.4/M6M4M/1FB2B"),
                 (std::vector<Reason>{{siguo::SiguoCode::EngineerShutIn, {"g1"}},
                                      {siguo::SiguoCode::BombShutIn, {"i1"}},
                                      {siguo::SiguoCode::BombShutIn, {"k1"}}}));
    }
};

ZHANQI_TEST(SiguoFormationTest)
#include "siguo_formation_test.moc"
