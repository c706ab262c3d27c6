#include "core/registry.h"
#include "core/sanguo/sanguo_detail.h"
#include "core/sanguo/sanguo_game.h"
#include "core/storage/game_choices.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "views/board/board_picture.h"
#include "views/board/board_scene.h"
#include "views/game/game_look.h"
#include "views/style/appearance.h"
#include "views/style/army_colours.h"
#include "views/style/artwork.h"

#include <QtWidgets>

using namespace zhanqi;
using namespace zhanqi::test;

/// Nothing is told by colour alone, and the colours stay apart under deuteranopia.
class ColourBlindnessTest : public QObject {
    Q_OBJECT

    /// CIELAB, as seen with deuteranopia: by the matrix of Machado, Oliveira and Fernandes (2009) at full severity.
    static QVector3D simulated(const QColor& colour) {
        const auto linear = [](float c) { return c <= 0.04045F ? c / 12.92F : std::pow((c + 0.055F) / 1.055F, 2.4F); };
        const QVector3D rgb(linear(colour.redF()), linear(colour.greenF()), linear(colour.blueF()));
        const auto dot = QVector3D::dotProduct;
        const QVector3D seen(dot(rgb, {0.367322F, 0.860646F, -0.227968F}), dot(rgb, {0.280085F, 0.672501F, 0.047413F}),
                             dot(rgb, {-0.011820F, 0.042940F, 0.968881F}));
        const auto curve = [](float t) { return t > 0.008856F ? std::cbrt(t) : 7.787F * t + 16.0F / 116; };
        const float x = curve(dot(seen, {0.4124F, 0.3576F, 0.1805F}) / 0.9505F);
        const float y = curve(dot(seen, {0.2126F, 0.7152F, 0.0722F}));
        const float z = curve(dot(seen, {0.0193F, 0.1192F, 0.9505F}) / 1.089F);
        return {116 * y - 16, 500 * (x - y), 200 * (y - z)};
    }

    /// About 2 is just noticeable.
    static float difference(const QColor& one, const QColor& other) {
        return (simulated(one) - simulated(other)).length();
    }

    /// The share of pixels that stand out from the first in one picture and not in the other, whatever their colours.
    static double shapeDifference(const QImage& one, const QImage& other) {
        int differing = 0;
        for (int y = 0; y < one.height(); ++y) {
            for (int x = 0; x < one.width(); ++x) {
                const auto standsOut = [&](const QImage& image) {
                    return difference(image.pixelColor(x, y), image.pixelColor(0, 0)) > 12;
                };
                differing += standsOut(one) != standsOut(other) ? 1 : 0;
            }
        }
        return 1.0 * differing / (one.width() * one.height());
    }

private slots:
    void cleanupTestCase() { Appearance::instance().apply(Language::English, false); }

    void theSimulationConfusesRedWithGreen() {
        QVERIFY(difference(0xfacfcf, 0xc3ecd0) < 8);
        QVERIFY(difference(0xfacfcf, 0xcfdffa) > 15);
    }

    void theArmiesColoursStayApart() {
        for (const QString& one : choosableColours()) {
            for (const QString& other : choosableColours()) {
                const float apart = difference(armyColour(one), armyColour(other));
                QVERIFY2(one == other || apart > 25, qPrintable(one + ' ' + other + ' ' + QString::number(apart)));
            }
        }
    }

    void aPieceShowsItsSeatEvenWhenAllHaveOneColour() {
        for (const GameLook* look : allLooks()) {
            for (const BoardStyle& style : look->info().boardStyles) {
                Framing framing = framingOf(look->game());
                framing.style = style.id;
                std::ranges::fill(framing.colours, QColor(0x2a65ae));
                const auto art = look->art(framing);
                for (const Kind kind : {kHiddenKind, look->game().info().kinds.front()}) {
                    QList<QImage> pictures;
                    for (Seat seat = 0; seat < std::ssize(framing.colours); ++seat) {
                        const QImage picture = drawPixmap({64, 64},
                                                          [&](QPainter& painter) {
                                                              painter.translate(32, 32);
                                                              art->paintPiece(painter, seat, kind);
                                                          })
                                                   .toImage()
                                                   .convertToFormat(QImage::Format_Grayscale8);
                        QVERIFY(!pictures.contains(picture));
                        pictures += picture;
                    }
                }
            }
        }
    }

    void eachKingdomsLandHasAShadeAndASignOfItsOwn() {
        const GameLook& look = lookOf(sanguo::game());
        const MatchRecord record = matchOf(sanguoJson("positional-open"));
        const Snapshot start = record.match.refereeAtEnd().snapshot(kReferee);
        for (const bool dark : {false, true}) {
            Appearance::instance().apply(Language::English, dark);
            for (const BoardStyle& style : look.info().boardStyles) {
                Framing framing = framingOf(record.header(), 0);
                framing.style = style.id;
                BoardScene scene;
                scene.setStage(look, framing);
                scene.show(start);
                std::map<Seat, QImage> lands;
                for (const auto& [point, holder] : sanguo::detailOf(start).count->territory) {
                    const qreal fromMiddle = QLineF({}, scene.art().centre(point)).length();
                    if (holder != kNoSeat && fromMiddle > 140 && fromMiddle < 170 && !lands.contains(holder)) {
                        QImage& land = lands[holder] = QImage(36, 36, QImage::Format_RGB32);
                        QPainter painter(&land);
                        paintScene(scene, painter, land.rect(),
                                   QRectF(-4.5, -4.5, 9, 9).translated(scene.art().centre(point)));
                    }
                }
                QCOMPARE(lands.size(), 3U);
                for (const auto& [seat, land] : lands) {
                    const QImage& next = lands[(seat + 1) % 3];
                    QVERIFY2(difference(land.pixelColor(0, 0), next.pixelColor(0, 0)) > 15, style.id.c_str());
                    QVERIFY2(shapeDifference(land, next) > 0.15,
                             qPrintable(QString::number(shapeDifference(land, next))));
                }
            }
        }
    }
};

ZHANQI_TEST(ColourBlindnessTest)
#include "colour_blindness_test.moc"
