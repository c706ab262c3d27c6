#include "app/lesson/lesson_page.h"
#include "core/registry.h"
#include "core/session/new_match.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"
#include "views/game/character_look.h"
#include "views/game/player_text.h"
#include "views/style/appearance.h"

#include <QComboBox>
#include <QPainter>

using namespace zhanqi;
using namespace zhanqi::test;

class OpponentsTest : public QObject {
    Q_OBJECT

    static QStringList charactersAt(const MatchRecord& record) {
        QStringList ids;
        std::ranges::transform(record.players, std::back_inserter(ids), &Participant::character);
        return ids;
    }

    static void playWell(WindowDriver& app, const Game& game) {
        while (app.waitForTurn() && !app.session().isOver()) {
            const Move move = game.makePlayer({4})->choose(app.session().observation(), {}, {}).move;
            app.navigator().lastPlayed().session()->play(move);
        }
        app.board().settle();
    }

private slots:
    void theFirstPlayIsACoachedGameAgainstTheFirstCharacterWithNoForm() {
        for (const GameLook* look : allLooks()) {
            WindowDriver app;
            app.click("Play " + look->title());
            QVERIFY(app.waitForTurn());
            const Character& first = charactersOf(look->game()).front();
            QCOMPARE(app.session().opponent(), &first);
            QVERIFY(app.session().isCoached() && app.dialogText().isEmpty());
            QCOMPARE(app.label("words"), characterWords(QString::fromStdString(first.id)).greeting);
            // The coach is for this opponent, and is no setting for other games.
            QVERIFY(!app.workspace().preferences().boardOptions().isOn(kCoach));
        }
    }

    void aWinOpensTheNextAndCountsUnderNoLevel() {
        WindowDriver app;
        const Game& game = *findGame("gomoku");
        app.workspace().preferences().setSwitch(kCoach, false);
        app.click("Play Gomoku");
        playWell(app, game);
        QCOMPARE(app.label("words"), characterWords("niuniu").afterLosing);
        const Scoreboard& scores = app.workspace().scoreboard();
        QCOMPARE(scores.tally(game, false).wins, 1);
        QCOMPARE(scores.tally(game, 1, false).games(), 0);
        QCOMPARE(participantNames(app.filedMatches().front().players), (QStringList{"You", "Niuniu"}));
        QCOMPARE(app.workspace().preferences().choices(game).character, "fangfang");
        app.click("Next: Boxy");
        app.restart();
        app.click("Continue");
        QCOMPARE(app.session().opponent()->id, "fangfang");
    }

    void aWinAfterAnUndoOpensTheNextAndIsNotScoredAgain() {
        WindowDriver app;
        const Game& game = *findGame("gomoku");
        app.workspace().preferences().setSwitch(kCoach, false);
        app.click("Play Gomoku");
        GameSession& session = *app.navigator().lastPlayed().session();
        QVERIFY(app.waitForTurn());
        session.play(session.legalMoves().front());
        QVERIFY(app.waitForTurn());
        session.resign();
        session.undo();
        playWell(app, game);
        QCOMPARE(app.workspace().scoreboard().nextOpponent(game)->id, "fangfang");
        QCOMPARE(app.workspace().scoreboard().tally(game, true).wins, 0);
    }

    void aGameOfTheCourseLeavesRatedChoicesAlone() {
        WindowDriver app;
        const Game& game = *findGame("gomoku");
        GameChoices choices = withOpponent(app.workspace().preferences().choices(game), charactersOf(game).front());
        choices.stakes = Stakes::Matched;
        app.workspace().preferences().setChoices(game, choices);
        app.workspace().preferences().setSwitch(kCoach, false);
        app.navigator().playOf(game).playAgainst(charactersOf(game).front(), "freestyle", true);
        playWell(app, game);
        QCOMPARE(app.workspace().preferences().choices(game).stakes, Stakes::Matched);
    }

    void aWinInTheCourseLeadsBackToIt() {
        WindowDriver app;
        const Game& game = *findGame("gomoku");
        app.workspace().preferences().setSwitch(kCoach, false);
        app.navigator().playOf(game).playAgainst(charactersOf(game).front(), "freestyle", true);
        playWell(app, game);
        app.click("Go on with the course");
        QVERIFY(dynamic_cast<LessonPage*>(app.navigator().currentPage()) != nullptr);
    }

    void theFirstArmyIsTheOneThatTheCourseShows() {
        WindowDriver app;
        app.click("Play Siguo");
        const Course course(*findGame("siguo"));
        QCOMPARE(app.record().match.start.setUps[0], course.find("siguo-first-game")->start->setUps[0]);
    }

    void anyCanBeChosenAndInSiguoAsAPartnerToo() {
        WindowDriver app;
        const Game& game = *findGame("siguo");
        app.workspace().preferences().setChoices(game, {.stakes = Stakes::Rated});
        app.whenAsked([&](QDialog& dialog) {
            app.click("Old Qian", &dialog);
            app.pick("partner", "The Fox", &dialog);
            dialog.accept();
        });
        app.askForGame("siguo");
        app.click("Start the battle");
        QCOMPARE(charactersAt(app.record()), (QStringList{"", "laoqian", "huli", "laoqian"}));
        QVERIFY(!app.record().rated && !app.session().isCoached());
        const Formation favourite = findCharacter(game, "laoqian")->formations.front();
        for (const MatchRecord& record : {app.record(), rematch(app.record())}) {
            QCOMPARE(game.setUp().formationsIn(record.match.start, {}).back().formation, favourite);
        }
    }

    void aRatedGameHasOnlyLevels() {
        for (const Game* game : allGames()) {
            WindowDriver app;
            GameChoices choices =
                withOpponent(app.workspace().preferences().choices(*game), charactersOf(*game).front());
            choices.partnerCharacter = choices.character;
            choices.stakes = Stakes::Rated;
            QVERIFY(!newMatch(*game, choices).rated);
            choices.stakes = Stakes::Matched;
            const MatchRecord record = app.workspace().runningGame(*game).newRecord(choices);
            QVERIFY(record.rated);
            QCOMPARE(charactersAt(record).join(""), "");
        }
    }

    void aCharacterThatThisVersionLacksPlaysAsItsLevel() {
        WindowDriver app;
        app.playOn(matchOf(gomokuJson("h8")), {{.person = true}, {.level = 2, .character = "../nobody"}});
        QVERIFY(app.waitForTurn());
        QCOMPARE(participantName(app.record().players[1]), "Computer, level 2");
        QCOMPARE(app.record().players[1].character, "../nobody");
    }

    void eachHasAFaceOfItsOwnAndAllItsWords() {
        for (const Language language : {Language::Chinese, Language::English}) {
            Appearance::instance().apply(language, false);
            QList<QImage> faces;
            for (const Game* game : allGames()) {
                for (const Character& character : charactersOf(*game)) {
                    const QString id = QString::fromStdString(character.id);
                    const auto [name, habit, greeting, afterWinning, afterLosing] = characterWords(id);
                    QVERIFY2(!QStringList({name, habit, greeting, afterWinning, afterLosing}).contains(""),
                             qPrintable(id));
                    QImage face(48, 48, QImage::Format_ARGB32);
                    face.fill(Qt::transparent);
                    QPainter painter(&face);
                    paintFace(painter, face.rect(), id);
                    painter.end();
                    QVERIFY2(face.pixelColor(24, 24).alpha() == 255 && !faces.contains(face), qPrintable(id));
                    faces += face;
                }
            }
        }
    }
};

ZHANQI_TEST(OpponentsTest)
#include "opponents_test.moc"
