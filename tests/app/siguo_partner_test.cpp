#include "core/siguo/board.h"
#include "core/siguo/siguo_game.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"

#include <QComboBox>
#include <QToolButton>

using namespace zhanqi;
using namespace zhanqi::test;

/// Choosing the computers' styles, and talking to the partner.
class SiguoPartnerTest : public QObject {
    Q_OBJECT

    static QToolButton& button(WindowDriver& app, const QString& text) {
        const auto buttons = app.window().findChildren<QToolButton*>();
        return **std::ranges::find(buttons, text, &QToolButton::text);
    }

private slots:
    void stylesAreChosenApartAndRemembered() {
        WindowDriver app;
        app.whenAsked([&](QDialog& dialog) {
            const auto box = [&](const char* name) { return &app.find<QComboBox>(name, &dialog); };
            QCOMPARE(box("style")->currentData(), "steady");
            app.click("2 Casual", &dialog);
            QVERIFY(!box("style")->isEnabled() && !box("partnerStyle")->isEnabled());
            box("partner")->setCurrentIndex(4);
            QVERIFY(!box("style")->isEnabled() && box("partnerStyle")->isEnabled());
            box("partnerStyle")->setCurrentIndex(1);
            app.click("3 Capable", &dialog);
            dialog.accept();
        });
        app.askForGame("siguo");
        app.click("Start the battle");
        app.restart();
        app.click("Continue");
        QStringList styles;
        std::ranges::transform(app.record().players, std::back_inserter(styles), &Participant::style);
        QCOMPARE(styles, (QStringList{"", "steady", "bold", "steady"}));
        QCOMPARE(app.workspace().preferences().choices(siguo::game()).partnerStyle, "bold");
    }

    void thePartnerAnswersAndReportsAndTheRequestIsKept() {
        WindowDriver app;
        app.playOn(matchOf(matchJson({}, "online")));
        QCOMPARE(app.label("partnersWords"), "Ask your partner, or right-click a piece or a point:");
        app.click("Hit left");
        QCOMPARE(app.label("partnersWords"), "Partner: “All right, I'll go for Left.”");
        app.clickMove("h6", "h5");
        QVERIFY(app.waitForTurn());
        const QString remark = app.label("partnersWords");
        QVERIFY2(remark.startsWith("Partner: “") && !remark.contains("All right"), qPrintable(remark));
        QVERIFY(!app.record().assisted);

        app.restart();
        app.click("Continue");
        QVERIFY(button(app, "Hit left").isChecked());
        QCOMPARE(app.record().players[siguo::North].request, "left");
        app.press(Qt::Key_1, Qt::AltModifier);
        QCOMPARE(app.label("partnersWords"), "Partner: “I'll use my judgement.”");
    }

    void thePersonPointsAndThePartnerNamesItsPieceOnlyIfThatIsInSight() {
        for (const QString visibility : {"hidden", "partners"}) {
            QJsonObject match = matchJson({}, "online");
            match["visibility"] = visibility;
            WindowDriver app;
            app.playOn(matchOf(match));
            QVERIFY(!app.board().board().hasOverlay(Overlay::Plan));
            app.clickAt(app.at("l11"), Qt::RightButton);
            app.click("Attack it", QApplication::activePopupWidget());
            QVERIFY(
                app.label("partnersWords").contains(visibility == "hidden" ? "if I have the piece" : "I'll send my"));
            QCOMPARE(app.record().players[siguo::North].request, "attack:l11");
            QVERIFY(app.board().board().hasOverlay(Overlay::Plan) && !button(app, "Free").isChecked());

            app.restart();
            app.click("Continue");
            QVERIFY(app.board().board().hasOverlay(Overlay::Plan));
            app.clickAt(app.at("i9"), Qt::RightButton);
            app.click("Guard here", QApplication::activePopupWidget());
            QCOMPARE(app.record().players[siguo::North].request, "guard:i9");
            app.click("Free");
            QVERIFY(!app.board().board().hasOverlay(Overlay::Plan));
        }
    }

    void whereThePartnersRanksAreShownThePersonArrangesBothArmies() {
        WindowDriver app;
        app.whenAsked([&](QDialog& dialog) {
            app.pick("visibility", "Mine and my partner's", &dialog);
            dialog.accept();
        });
        app.askForGame("siguo");
        const auto mirrorsFront = [&](const char* left, const char* right) {
            const char kind = app.shownAt(left);
            app.click("Mirror");
            return app.shownAt(right) == kind ? kind : ' ';
        };
        const char own = mirrorsFront("h1", "j1");
        app.click("Arrange my partner's army");
        QCOMPARE(app.shownAt("j1"), own);
        const char partners = mirrorsFront("h17", "j17");
        app.click("Start the battle");
        QCOMPARE(std::pair(app.shownAt("j1"), app.shownAt("j17")), std::pair(own, partners));
        QVERIFY(!app.record().assisted);
    }

    void aRequestLapsesWithItsEnemyAndNeedsAPartner() {
        WindowDriver app;
        app.playOn(matchOf(matchJson({"leave:west"}, "online")),
                   {{.person = true}, {.level = 2}, {.level = 2, .request = "left"}, {.level = 2}});
        QVERIFY(!button(app, "Hit left").isEnabled() && button(app, "Hit right").isEnabled());
        QVERIFY(button(app, "Free").isChecked());

        WindowDriver alone;
        alone.playOn(matchOf(matchJson({"leave:north"}, "online")));
        QVERIFY(!button(alone, "Hit right").isVisible());
    }
};

ZHANQI_TEST(SiguoPartnerTest)
#include "siguo_partner_test.moc"
