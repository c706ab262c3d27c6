#include "core/formats/files.h"
#include "core/registry.h"
#include "core/siguo/siguo_game.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"
#include "views/board/board_picture.h"
#include "views/game/narration.h"
#include "views/siguo/siguo_look.h"
#include "views/siguo/siguo_overlays.h"
#include "views/siguo/siguo_signs.h"
#include "views/siguo/siguo_tile.h"
#include "views/siguo/text/siguo_names.h"

#include <QtWidgets>

using namespace zhanqi;
using namespace zhanqi::test;

/// What is drawn over a board, its keys, and how the panel follows it.
class ClearBoardTest : public QObject {
    Q_OBJECT

    static Point point(const char* name) { return siguo::game().parsePoint(name); }
    static QString nameAtCursor(WindowDriver& app) { return app.board().nameAt(*app.board().keyCursor().position()); }

    static void pointAt(WindowDriver& app, Point point) {
        const QPoint at = app.board().positionOf(point);
        QHelpEvent rest(QEvent::ToolTip, at, app.board().viewport()->mapToGlobal(at));
        QApplication::sendEvent(app.board().viewport(), &rest);
    }

private slots:
    void noSignCoversWhatATileSays() {
        WindowDriver app;
        MatchRecord record = matchOf(matchJson({"h6-h5", "l7-k6"}, "online"));
        record.marks = {{point("l7"), '8'}};
        app.playOn(record);
        BoardScene& scene = app.board().board();
        app.board().settle();
        // It has a mark, a badge, a star, a ring and brackets. Its words must be as on a bare tile.
        const QRectF words = QRectF(-12, -14, 27, 26).translated(scene.art().centre(point("k6")));
        const auto picture = [&] {
            QImage image(108, 104, QImage::Format_RGB32);
            image.fill(Qt::white);
            QPainter painter(&image);
            paintScene(scene, painter, image.rect(), words);
            return image;
        };
        const QImage withSigns = picture();
        const QGraphicsItem* tile = scene.pieceItem(scene.snapshot().pieceAt(point("k6")));
        for (QGraphicsItem* item : scene.items()) {
            item->setVisible(item->zValue() <= tile->zValue());
        }
        QCOMPARE(picture(), withSigns);
        scene.setGuesses({});
        QVERIFY(picture() != withSigns);
    }

    void aPieceLeavesNoTraceWhenPartOfTheBoardIsPaintedEarly() {
        WindowDriver app;
        app.playOn(matchOf(matchJson({}, "online")));
        BoardView& board = app.board();
        QTest::qWait(50);
        Snapshot moved = board.board().snapshot();
        moved.pieces[moved.pieceAt(point("g6"))].point = point("i9");
        board.board().show(moved);
        board.viewport()->repaint(QRect(board.positionOf(point("i9")), QSize(4, 4)));
        QTest::qWait(50);
        const QRect left(board.viewport()->mapTo(&app.window(), board.positionOf(point("g6"))), QSize(12, 8));
        const QImage onScreen = app.window().screen()->grabWindow(app.window().winId()).toImage().copy(left);
        QCOMPARE(onScreen.convertToFormat(QImage::Format_RGB32),
                 app.window().grab(left).toImage().convertToFormat(QImage::Format_RGB32));
    }

    void aCaptionHidesNoPieceAndTakesNoClick() {
        for (const char* id : {"siguo", "sanguo"}) {
            for (const QSize size : {QSize(960, 540), QSize(1280, 720)}) {
                const Game& game = *findGame(id);
                WindowDriver app;
                app.window().resize(size);
                app.workspace().preferences().setSwitch(kDeductionAid, true);
                app.playOn(randomMatch(game, game.info().rules().front(), 5, 36));
                QVERIFY(app.waitForTurn());
                BoardView& board = app.board();
                board.settle();
                std::vector<SeenPiece> pieces = board.board().snapshot().pieces;
                std::erase_if(pieces, [](const SeenPiece& piece) { return piece.point == kNoPoint; });
                for (std::size_t at = 0; at < pieces.size(); at += 5) {
                    pointAt(app, pieces[at].point);
                    const auto& caption = app.find<QLabel>("boardCaption");
                    QCOMPARE(caption.text(), board.describe(pieces[at].point));
                    QVERIFY(app.window().rect().contains(caption.geometry()));
                    QVERIFY(app.window().childAt(caption.geometry().center()) != &caption);
                    for (const SeenPiece& piece : pieces) {
                        QVERIFY2(!caption.geometry()
                                      .marginsAdded({6, 6, 6, 6})
                                      .contains(board.mapTo(&app.window(), board.positionOf(piece.point))),
                                 qPrintable(caption.text()));
                    }
                }
            }
        }
    }

    void thePanelWaitsForTheBoard() {
        WindowDriver app;
        app.workspace().preferences().setPace(Preferences::kPaces[0]);
        app.playOn(matchOf(matchJson({}, "online")));
        const QString rows = app.rows("moves");
        app.navigator().lastPlayed().session()->play(siguo::game().parseMove("g6-f7"));
        QVERIFY(app.board().isAnimating());
        QCOMPARE(app.rows("moves") + app.label("prompt"), rows + "Your move");
        app.board().settle();
        QVERIFY(app.rows("moves").endsWith("g6-f7"));
        QCOMPARE(app.label("prompt"), "Right to move");
    }

    void theCardsTellEachMoveAsTheListDoes() {
        Appearance::instance().apply(Language::English, false);
        for (int seed = 0; seed < 6; ++seed) {
            const Options options{{kRules, seed % 2 == 0 ? "classic" : "online"},
                                  {"visibility", std::array{"hidden", "partners", "open"}[seed % 3]}};
            const MatchRecord record = randomMatchWith(siguo::game(), options, seed, 500);
            const Referee referee = record.match.refereeAtEnd();
            const std::vector<Snapshot> views = referee.snapshots(0);
            BoardScene scene;
            scene.setStage(siguo::look(), framingOf(record.header(), 0));
            scene.gameOverlays().showLosses(0, {});
            std::map<Seat, QString> listed;
            for (std::size_t count = 1; count < views.size(); ++count) {
                const Ply& ply = referee.history()[count - 1];
                listed[ply.seat] = summarise(siguo::look(), ply, views[count]).section("  ", 0, 0);
                scene.show(views[count]);
                scene.setHistory(std::span(referee.history()).first(count));
                for (const auto& [seat, words] : listed) {
                    const QString deed = static_cast<siguo::SiguoOverlays&>(scene.gameOverlays()).card(seat).deed;
                    QCOMPARE(deed, views[count].seats[seat].defeated ? "Out of the game" : words);
                }
            }
        }
    }

    void anEngineerThatTurnsACornerIsBadgedAndDisprovesAMark() {
        WindowDriver app;
        MatchRecord record = matchOf(
            matchJson({"h6-h5", "l11-i11", "j12-j13", "f10-e10", "j6-j5", "l10-k9", "h12-h13", "f8-e8"}, "online"));
        record.marks = {{point("l10"), '>'}, {point("l8"), '>'}};
        app.playOn(record);
        QVERIFY2(app.board()
                     .describe(point("k9"))
                     .startsWith("k9, Right's hidden piece, certainly: Engineer, marked “Big”, which it cannot be\n"),
                 qPrintable(app.board().describe(point("k9"))));
        QVERIFY(app.board().describe(point("l8")).startsWith("l8, Right's hidden piece, marked “Big”\n"));
    }

    void ranksCanGoByTheirNumbers() {
        WindowDriver app;
        app.playOn(matchOf(matchJson({"h6-h5", "l7-k6", "j12-j13", "f7-g6"}, "online")));
        app.switchSetting("Show ranks as 40, 39, 38…");
        QVERIFY(app.rows("moves").contains("Right took your 38") && app.rows("moves").contains("attacking your 40"));
        QCOMPARE(siguo::tileLabel('1') + siguo::tileLabel('B'), "32B");
        QCOMPARE(siguo::look().playerTitles().last(), "Marshal");
    }

    void keysGoThroughThePiecesThatCanMoveAndThenTheirDestinations() {
        WindowDriver app;
        app.playOn(matchOf(matchJson({}, "online")));
        const auto round = [&](Qt::Key key) {
            std::set<Point> points;
            for (int press = 0; press < 40; ++press) {
                app.press(key);
                points.insert(siguo::game().parsePoint(nameAtCursor(app).section(',', 0, 0).toStdString()));
            }
            return points;
        };
        std::map<Point, std::set<Point>> ways;
        for (const Move& move : app.session().legalMoves()) {
            ways[move.from].insert(move.to);
        }
        QVERIFY(std::ranges::equal(round(Qt::Key_Period), ways, {}, {}, [](const auto& way) { return way.first; }));
        const Point from = app.board().board().pointNear(*app.board().keyCursor().position());
        app.press(Qt::Key_Return);
        QCOMPARE(round(Qt::Key_Comma), ways[from]);
        QVERIFY(nameAtCursor(app).endsWith("it can go here"));
        app.press(Qt::Key_Return);
        QCOMPARE(app.plies().front().move.from, from);
    }

    void arrowsGoStraightAndReachEveryPoint() {
        for (const GameLook* look : allLooks()) {
            BoardScene scene;
            scene.setStage(*look, framingOf(look->game(), {{kRules, look->game().info().rules().back()}}));
            KeyCursor cursor(scene);
            const qreal halfAPoint = 0.6 * scene.art().pieceOutline().boundingRect().width();
            std::vector<QPointF> reached{cursor.stops().front()};
            for (std::size_t at = 0; at < reached.size(); ++at) {
                for (const QPointF direction : {QPointF(1, 0), QPointF(-1, 0), QPointF(0, 1), QPointF(0, -1)}) {
                    cursor.moveTo(reached[at]);
                    for (int press = 0; press < 12; ++press) {
                        cursor.step(direction, {});
                        const QPointF way = *cursor.position() - reached[at];
                        QVERIFY(direction.x() != 0 ? std::abs(way.y()) < 1 : std::abs(way.x()) < halfAPoint);
                        if (std::ranges::count(reached, *cursor.position()) == 0) {
                            reached.push_back(*cursor.position());
                        }
                    }
                }
            }
            QCOMPARE(reached.size(), cursor.stops().size());
        }
    }
};

ZHANQI_TEST(ClearBoardTest)
#include "clear_board_test.moc"
