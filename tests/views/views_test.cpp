#include "core/registry.h"
#include "core/session/background_job.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"
#include "views/game/narration.h"
#include "views/sound/sounds.h"
#include "views/style/appearance.h"
#include "views/style/army_colours.h"
#include "views/style/widgets.h"
#include "views/text/reason_text.h"

using namespace zhanqi;
using namespace zhanqi::test;

class ViewsTest : public QObject {
    Q_OBJECT

    static const GameLook& siguo() { return *allLooks().front(); }

    static void stage(BoardView& view, const Referee& referee) {
        view.resize(960, 700);
        view.setStage(siguo(), framingOf(siguo().game()));
        view.showPosition(referee.snapshot(0), referee.history());
    }

private slots:
    void keysThatMacOsKeepsMoveToTheControlKey() {
        QCOMPARE(onMacOs({"Ctrl+H"}), QKeySequence("Meta+H"));
        QCOMPARE(onMacOs({"Ctrl+M"}), QKeySequence("Meta+M"));
        QCOMPARE(onMacOs({"Ctrl+Shift+M"}), QKeySequence("Ctrl+Shift+M"));
        QCOMPARE(onMacOs({}), QKeySequence());
    }

    void init() { Appearance::instance().apply(Language::English, false); }

    void everyGameHasALook() {
        QVERIFY(std::ranges::equal(allGames(), allLooks(), {}, {}, [](const GameLook* look) { return &look->game(); }));
    }

    void firstKnownSystemLanguageWins() {
        QCOMPARE(preferredLanguage({"en-US", "zh-CN"}), Language::English);
        for (const char* name : {"zh-HK", "zh_TW", "zh-Hant", "zh-MO"}) {
            QCOMPARE(preferredLanguage({"fr-FR", name}), Language::TraditionalChinese);
        }
        for (const char* name : {"zh", "zh-SG", "zh-Hans-HK"}) {
            QCOMPARE(preferredLanguage({name}), Language::Chinese);
        }
        QCOMPARE(preferredLanguage({"de"}), Language::English);
    }

    void argumentsFromFilesStayPlainAndShort() {
        QCOMPARE(reasonText(Reason(Code::AtMove, {"%2", "a\x1b\nb"})), "Move %2 (a  b): ");
        QVERIFY(reasonText(Reason(Code::UnknownGame, {std::string(100'000, 'x')})).size() < 200);
    }

    void eachSoundIsAudibleDistinctAndScaledByTheVolume() {
        const auto peak = [](const QByteArray& bytes) {
            return std::ranges::max(std::span(reinterpret_cast<const qint16*>(bytes.data()), bytes.size() / 2));
        };
        QSet<QByteArray> all;
        for (int sound = 0; sound <= static_cast<int>(Sound::GameEnd); ++sound) {
            const QByteArray loud = synthesise(static_cast<Sound>(sound), 1);
            QVERIFY(peak(loud) > 4000 && peak(loud) < 30'000);
            QVERIFY(peak(synthesise(static_cast<Sound>(sound), 0.25)) < peak(loud) / 3);
            all += loud;
        }
        QCOMPARE(all.size(), 8);
    }

    void anExceptionInABackgroundJobBecomesAMessage() {
        BackgroundJob job;
        QString heard;
        job.start([](const std::stop_token& /*stop*/) -> int { throw std::logic_error("oops"); },
                  [&](int /*result*/) { heard = "delivered"; },
                  [&](const Reason& reason) { heard = reasonText(reason); });
        QTRY_VERIFY_WITH_TIMEOUT(!job.isRunning(), 60'000);
        QCOMPARE(heard, "Zhanqi has run into an error (oops).");
    }

    void aBattleSoundsAsItWentForTheListener() {
        const auto heard = [](const QStringList& moves, Seat listener) {
            const Referee referee = matchOf(matchJson(moves)).match.refereeAtEnd();
            return soundOf(*allLooks().front(), referee.history().back(), referee.snapshot(listener), listener);
        };
        QCOMPARE(heard({"g6-g7"}, 0), Sound::Move);
        QCOMPARE(heard({"k6-l7"}, 2), Sound::Loss);
        QCOMPARE(heard({"k6-l7"}, 1), Sound::Win);
        QCOMPARE(heard({"i6-i7", "l9-i7"}, 0), Sound::Trade);
        QCOMPARE(heard({"g6-g7", "l7-g7"}, 0), Sound::Reveal);
        QCOMPARE(heard({"draw"}, 0), Sound::GameEnd);
    }

    void narrationNamesOnlyWhatTheViewpointSees() {
        const Referee referee = matchOf(matchJson({"k6-l7"})).match.refereeAtEnd();
        QCOMPARE(narrate(siguo(), referee.history()[0], referee.snapshot(0)),
                 "Your Major General fell attacking Right's piece.");
        QCOMPARE(summarise(siguo(), referee.history()[0], referee.snapshot(kReferee)),
                 "South's Major General fell attacking East's Marshal  k6-l7");
    }

    void boardLooksTheSameWhateverTheHiddenRanks() {
        const auto picture = [](const QString& seat) {
            QJsonObject json = matchJson({"g6-g7"});
            QJsonObject formations = json["formations"].toObject();
            formations[seat] = "71369/5.3.5/73.18/4.2.B/BM2M6/12MF4";
            json["formations"] = formations;
            BoardView view;
            stage(view, matchOf(json).match.refereeAtEnd());
            return view.grab().toImage();
        };
        QCOMPARE(picture("east"), picture("north"));
        QVERIFY(picture("east") != picture("south"));
    }

    void pieceTravelsAlongTheCurveOfAnArcAndThenFalls() {
        Referee referee = matchOf(matchJson()).match.refereeAtEnd();
        BoardView view;
        stage(view, referee);
        const Game& game = siguo().game();
        const Ply ply = referee.play(game.parseMove("k6-l7"));
        const PaintedItem* mover = view.board().pieceItem(ply.find<Moved>()->piece);
        const auto centre = [&](const char* point) { return view.board().art().centre(game.parsePoint(point)); };
        PlyAnimation animation(view.board(), ply, referee.snapshot(0), {.travel = 100, .battle = 100});
        animation.setCurrentTime(99);
        const QLineF sofar(centre("k6"), mover->pos());
        QVERIFY(sofar.length() > 20 && sofar.angle() > QLineF(centre("k6"), centre("l7")).angle() + 8);
        animation.setCurrentTime(200);
        QCOMPARE(mover->opacity(), 0.0);
        QCOMPARE(view.board().pieceItem(ply.find<Battle>()->defender)->opacity(), 1.0);
    }

    void everySeatGetsItsOwnColourWhateverTheFileSays() {
        QCOMPARE(assignColours({{.colour = "blue"}, {.colour = "blue"}, {.colour = "mauve"}, {}}),
                 (QStringList{"blue", "red", "yellow", "green"}));
    }
};

ZHANQI_TEST(ViewsTest)
#include "views_test.moc"
