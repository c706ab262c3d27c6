#include "app/replay/replay_page.h"
#include "core/formats/files.h"
#include "core/library/match_import.h"
#include "core/siguo/siguo_game.h"
#include "tests/support/qq_writer.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"
#include "views/library/filter_bar.h"
#include "views/library/match_list_model.h"

#include <QImageReader>
#include <QInputDialog>
#include <QListWidget>
#include <QTableView>
#include <QTreeWidget>

using namespace zhanqi;
using namespace zhanqi::test;

class LibraryWindowTest : public QObject {
    Q_OBJECT

    static constexpr int kPatience = 60'000;

    static bool showsLibrary(WindowDriver& app, const QString& status) {
        app.press(Qt::Key_2, Qt::ControlModifier);
        return QTest::qWaitFor([&] { return app.label("status") == status; }, kPatience);
    }

    static void answerWithText(WindowDriver& app, const QString& text) {
        app.whenAsked([text](QDialog& dialog) {
            dynamic_cast<QInputDialog&>(dialog).setTextValue(text);
            dialog.accept();
        });
    }

    /// A game of 31 entries among strangers, which South and North win.
    static void importSiguoGame(WindowDriver& app) {
        MatchRecord record = randomMatch(siguo::game(), "classic", 1, 29);
        record.players[0].name = "<b>Ada</b>";
        for (const Seat loser : {1, 3}) {
            record.match.tree.add(record.match.tree.lineEnd(), Move::leave(loser));
        }
        writeDocument(app.path("ada.zqm"), record);
        importMatches(app.workspace().library(), {{app.path("ada.zqm")}});
    }

private slots:
    void libraryImportsSortsFiltersDeletesAndOpens() {
        WindowDriver app;
        writeBytesInFolder(app.path("in/a.jgs"), QqWriter{.southNickname = "Ada"}.move("g6", "g7").bytes());
        writeBytes(app.path("in/b.jgs"), "junk");
        writeDocument(app.path("in/c.zqm"), randomMatch(siguo::game(), "classic", 1, 10));
        writeDocument(app.path("in/d.zqm"), randomMatch(siguo::game(), "classic", 1, 9));
        app.click("Replays");
        app.answerWithFiles({app.path("in")});
        app.answer("OK");
        app.click("Import a folder…");
        QTRY_VERIFY_WITH_TIMEOUT(app.hasAnsweredAll() && app.label("status") == "3 of 3 games", kPatience);
        QVERIFY(app.dialogText().contains("b.jgs: This is not a QQ"));

        auto& table = app.find<QTableView>();
        table.sortByColumn(MatchListModel::LengthColumn, Qt::DescendingOrder);
        QCOMPARE(table.model()->index(0, MatchListModel::OriginColumn).data(), "c.zqm");
        app.find<QLineEdit>("filter").setText("qq ADA");
        QCOMPARE(app.label("status"), "1 of 3 games");
        app.answer("Delete");
        app.click("Delete");
        QCOMPARE(app.filedMatches().size(), 2U);
        app.find<QLineEdit>("filter").clear();
        table.selectRow(1);
        app.click("Open");
        QCOMPARE(app.label("place") + app.window().windowTitle(), "0/9d.zqm – Zhanqi");
    }

    void databaseOpensAsACollectionToFilterTagExportAndRemove() {
        WindowDriver app;
        app.answer("OK");
        app.window().openPaths({dataPath("fuzz/rif/club.rif")});
        QVERIFY(showsLibrary(app, "3 of 3 games"));
        app.find<QComboBox>("byPlayer").setEditText("test one");
        app.find<QComboBox>("byResult").setCurrentText("The player lost");
        QCOMPARE(app.label("status"), "2 of 3 games");
        app.find<QSpinBox>("fewestMoves").setValue(1);
        QTRY_COMPARE_WITH_TIMEOUT(app.label("previewFacts"),
                                  "Black: Test One\nWhite: 测试乙\nKagetsu (direct 4)\nWhite won", kPatience);
        app.click("Favourite");
        answerWithText(app, "traps， 花月");
        app.click("Tags…");
        app.answerWithFiles({app.path("out.sgf")});
        app.answer("OK");
        app.click("Export…");
        QCOMPARE(readMatch(app.path("out.sgf")).players[0].name, "Test One");

        app.restart();
        QVERIFY(showsLibrary(app, "3 of 3 games"));
        QCOMPARE(app.rows("collections").trimmed(), "All games\nMy games\nclub\n★ Favourites\n#traps\n#花月");
        auto& collections = app.find<QListWidget>("collections");
        collections.setCurrentRow(3, QItemSelectionModel::ClearAndSelect);
        QCOMPARE(app.label("status"), "1 of 3 games");
        collections.setCurrentRow(2, QItemSelectionModel::ClearAndSelect);
        app.answer("Remove");
        app.click("Remove the collection");
        QTRY_VERIFY_WITH_TIMEOUT(app.label("status") == "0 of 0 games", kPatience);
        QVERIFY(app.find<QWidget>("invitation").isVisible());
    }

    void longListOfTagsIsEditedWhole() {
        WindowDriver app;
        importSiguoGame(app);
        QStringList tags;
        for (int number = 0; number < 60; ++number) {
            tags += QString("a fairly long tag %1").arg(number);
        }
        app.workspace().library().changeTags({app.filedMatches().at(0).path}, tags, {});
        QVERIFY(showsLibrary(app, "1 of 1 game"));
        app.whenAsked([&](QDialog& dialog) {
            auto& field = app.find<QLineEdit>({}, &dialog);
            field.end(false);
            QTest::keyClicks(&field, ", new");
            dialog.accept();
        });
        app.click("Tags…");
        QCOMPARE(app.filedMatches().at(0).tags, tags << "new");
    }

    void rulesAreAskedForWhereAResultDependsOnThem() {
        WindowDriver app;
        writeBytesInFolder(app.path("in/list.txt"), readBytes(dataPath("library/overlines.txt")));
        writeBytes(app.path("in/says.sgf"), "(;RU[0];B[hh])");
        app.answer("Renju");
        app.answer("OK");
        app.window().openPaths({app.path("in")});
        QVERIFY(app.dialogText().contains("“list.txt” does not name"));
        QCOMPARE(allMatches(app.workspace().library(), {.result = "white"}).size(), 2U);
        QCOMPARE(allMatches(app.workspace().library(), {.rules = "freestyle"}).size(), 1U);

        app.whenAsked([&](QDialog& dialog) {
            auto& rules = app.find<QComboBox>("rules", &dialog);
            QCOMPARE(rules.findText("As the file says"), -1);
            rules.setCurrentIndex(rules.findData("standard"));
            dialog.accept();
        });
        app.window().openPaths({dataPath("library/standard/overline.psq")});
        QCOMPARE(app.label("place"), "0/13");
    }

    void importedGameOfAPersonIsNotYoursAndKeepsItsSecrets() {
        WindowDriver app;
        MatchRecord record = matchOf(matchJson({"g6-g7"}));
        record.players[0].person = true;
        writeDocument(app.path("friend.zqm"), record);
        importMatches(app.workspace().library(), {{app.path("friend.zqm")}});
        QVERIFY(showsLibrary(app, "1 of 1 game"));
        auto& table = app.find<QTableView>();
        QCOMPARE(table.model()->index(0, MatchListModel::PlayersColumn).data(), "Human");
        app.click("Open");
        QCOMPARE(app.shownAt("q8"), '?');
    }

    void libraryWhoseIndexCannotBeWrittenListsItsGamesAndSaysWhy() {
        WindowDriver app;
        importSiguoGame(app);
        const QString index = indexPathOf(app.workspace().library().folder());
        QVERIFY(QFile::remove(index) && QDir().mkdir(index));
        app.press(Qt::Key_2, Qt::ControlModifier);
        QTRY_VERIFY_WITH_TIMEOUT(app.label("status").startsWith("1 of 1 game · The library's index"), kPatience);
        QVERIFY(app.label("status").contains("full or read-only"));
    }

    void backupIsMadeAndRestoredFromTheMenu() {
        const QTemporaryDir stick;
        {
            WindowDriver old;
            importSiguoGame(old);
            old.workspace().preferences().setPlayerName("Lin");
            old.answerWithFiles({stick.filePath("all.zqb")});
            old.answer("OK");
            old.click("Back up everything…");
        }
        WindowDriver app;
        app.answerWithFiles({stick.filePath("all.zqb")});
        app.answer("OK");
        app.click("Restore a backup…");
        QVERIFY(app.window().wantsRestart());
        app.restart();
        QCOMPARE(std::pair(app.workspace().preferences().playerName(), app.filedMatches().size()),
                 std::pair(QString("Lin"), std::size_t{1}));
    }

    void periodIsAYearAMonthOrADay() {
        QCOMPARE(periodOf("2020"), std::pair(QDate(2020, 1, 1), QDate(2020, 12, 31)));
        QCOMPARE(periodOf(" ２０２０年2月"), std::pair(QDate(2020, 2, 1), QDate(2020, 2, 29)));
        QCOMPARE(periodOf("2020/2/3"), std::pair(QDate(2020, 2, 3), QDate(2020, 2, 3)));
        QVERIFY(!periodOf("2020-13").second.isValid() && !periodOf("20").first.isValid());
    }

    void indexThatIsDamagedUnderTheWindowIsRebuilt() {
        WindowDriver app;
        importSiguoGame(app);
        QVERIFY(showsLibrary(app, "1 of 1 game"));
        writeBytes(indexPathOf(app.workspace().library().folder()), QByteArray(9000, 'x'));
        app.find<QLineEdit>("filter").setText("ada");
        QTRY_VERIFY_WITH_TIMEOUT(
            app.label("status") == "1 of 1 game" && app.find<QTableView>().model()->rowCount() == 1, kPatience);
    }

    void commentOnAnImportedGameIsSavedInTheLibraryAndFound() {
        WindowDriver app;
        importSiguoGame(app);
        QVERIFY(showsLibrary(app, "1 of 1 game"));
        app.click("Open");
        QTest::keyClicks(&app.comment(), "bold plan");
        app.click("Save");
        QCOMPARE(allMatches(app.workspace().library(), {.words = {{"bold plan"}}}).at(0).origin, "ada.zqm");
        QVERIFY(showsLibrary(app, "1 of 1 game"));
    }

    void gameWatchedAsASeatKeepsItsResultAndLaterMovesBack() {
        WindowDriver app;
        importSiguoGame(app);
        QVERIFY(showsLibrary(app, "1 of 1 game"));
        app.click("Hide results");
        auto& table = app.find<QTableView>();
        QTRY_COMPARE_WITH_TIMEOUT(app.label("previewFacts"), "South: <b>Ada</b>", kPatience);
        QCOMPARE(table.model()->index(0, MatchListModel::ResultColumn).data(), "•••");
        app.answer("East");
        app.click("Watch as…");
        QVERIFY(app.find<Annotations>().findChild<QPlainTextEdit*>("comment")->isHidden());
        app.press(Qt::Key_Right);
        QVERIFY(app.label("result").startsWith("Result hidden"));
        QVERIFY(app.shownAt("h1") == '?' && app.shownAt("q8") != '?');
        const QAbstractItemModel& moves = *app.find<Annotations>().findChild<QListView*>()->model();
        app.board().settle();
        QCOMPARE(moves.rowCount(), 2);
        // A move that is still being acted out has no row yet.
        QPlainTextEdit& comment = app.comment();
        app.find<ReplayPage>().line().goTo(2);
        comment.setPlainText("Now");
        app.click("Turn the board");
        QCOMPARE(moves.rowCount(), 3);
        app.press(Qt::Key_End);
        QVERIFY(app.label("result").startsWith("South and North won"));
    }

    void explorerFollowsTheBoardAndOpensAGameAtThePosition() {
        WindowDriver app;
        writeBytes(app.path("lines.txt"), "h8 h9 i9 g9\nh8 g8 g9 g7 a1\nh8 i9\n");
        app.answer("Renju");
        app.answer("OK");
        app.window().openPaths({app.path("lines.txt")});
        QCOMPARE(app.filedMatches().at(0).rules, "renju");
        app.click("Gomoku explorer");
        auto& moves = app.find<QTreeWidget>("exploredMoves");
        for (int step = 0; step < 3; ++step) {
            QTest::mouseClick(moves.viewport(), Qt::LeftButton, {},
                              moves.visualItemRect(moves.topLevelItem(0)).center());
        }
        QCOMPARE(app.label("explored").section('\n', 0, 0), "2 games reached this position.");
        QCOMPARE(moves.topLevelItemCount(), 1);
        auto& games = app.find<QListWidget>("exploredGames");
        emit games.itemActivated(games.item(0));
        QCOMPARE(app.label("place"), "3/5");
        app.click("Show them in the library");
        QVERIFY(app.label("status").startsWith("2 of 3 games"));
    }

    void foundFormationGoesToTheLibraryAndLeadsBackToItsGames() {
        WindowDriver app;
        importSiguoGame(app);
        QVERIFY(showsLibrary(app, "1 of 1 game"));
        app.click("Formation statistics");
        QVERIFY(app.label("habits").startsWith("Armies: 4."));
        app.find<QComboBox>("byPlayer").setCurrentIndex(0);
        QVERIFY2(app.label("habits").contains("won 1, drawn 0, lost 0"), qPrintable(app.label("habits")));
        app.click("Add to my formations");
        const FormationRecord kept = app.workspace().formations(siguo::game()).record(0);
        QCOMPARE(siguo::setUp().text(kept.formation), readMatch(app.path("ada.zqm")).match.start.setUps[0]);

        app.press(Qt::Key_1, Qt::ControlModifier);
        app.click("Games like this");
        QVERIFY(app.label("habits").startsWith("Armies: 1."));
        app.click("Show its games");
        QVERIFY(app.label("status").startsWith("1 of 1 game · With that formation"));
    }

    void formationsAreThoseOfTheChosenCollectionsGame() {
        WindowDriver app;
        importSiguoGame(app);
        writeDocument(app.path("three.zqm"), matchOf(sanguoJson("mobile-open")));
        importMatches(app.workspace().library(), {{app.path("three.zqm")}});
        QVERIFY(showsLibrary(app, "2 of 2 games"));
        app.find<QListWidget>("collections").setCurrentRow(3, QItemSelectionModel::ClearAndSelect);
        app.click("Formation statistics");
        QCOMPARE(app.label("habits"), "Armies: 3. Different formations: 1.");
    }

    void formationsHaveTagsAnOrderRecordsAndNoDuplicates() {
        WindowDriver app;
        MatchRecord won = matchOf(matchJson({"leave:east", "leave:west"}));
        won.players[0].person = true;
        app.workspace().matches().add(won);
        const Formation played = siguo::setUp().rules().parse(kFormation);
        FormationLibrary& library = app.workspace().formations(siguo::game());
        const int before = library.rowCount();
        for (const char* name : {"Zebra", "Twin"}) {
            writeDocument(app.path(name) + ".zqf", FormationRecord{&siguo::game(), played, name});
        }
        app.window().openPaths({app.path("Zebra.zqf"), app.path("Twin.zqf")});
        QCOMPARE(library.rowCount(), before + 1);
        app.find<QLineEdit>("tags").setText("left, Left, fast");
        app.click("Save");
        QCOMPARE(library.record(0).tags, (QStringList{"left", "fast"}));

        const QAbstractItemModel& list = *app.find<QListView>("formations").model();
        QTRY_VERIFY_WITH_TIMEOUT(list.index(0, 0).data(Qt::UserRole).toString().startsWith("Your games: won 1"),
                                 kPatience);
        app.find<QComboBox>("formationOrder").setCurrentText("By name");
        QCOMPARE(list.index(before, 0).data(), "Zebra");
        app.find<QComboBox>("formationOrder").setCurrentText("Best score");
        QCOMPARE(list.index(0, 0).data(), "Zebra");
        app.find<QComboBox>("formationTag").setCurrentText("fast");
        QCOMPARE(list.rowCount(), 1);
    }

    void gifHasAFrameForEachMoveAndShowsNothingThatTheSeatCouldNotSee() {
        WindowDriver app;
        const auto gifOf = [&](const QString& northsFormation, const QString& viewpoint) {
            QJsonObject json = matchJson({"g6-g7", "l9-k9", "g12-g11"});
            QJsonObject formations = json["formations"].toObject();
            formations["north"] = northsFormation;
            json["formations"] = formations;
            writeDocument(app.path("game.zqm"), matchOf(json));
            app.window().openPaths({app.path("game.zqm")});
            QFile::remove(app.path("game.gif"));
            app.whenAsked([&](QDialog& dialog) {
                app.find<QSpinBox>("fromMove", &dialog).setValue(1);
                app.find<QComboBox>("viewpoint", &dialog).setCurrentText(viewpoint);
                dialog.accept();
            });
            app.answerWithFiles({app.path("game.gif")});
            app.click("Animated GIF…");
            return readBytes(app.path("game.gif"));
        };
        const QString other = "69317/5.3.5/81.37/B.2.4/6M2MB/4FM21";
        QVERIFY(gifOf(kFormation.c_str(), "Referee's view") != gifOf(other, "Referee's view"));
        QVERIFY(gifOf(kFormation.c_str(), "As South saw it") == gifOf(other, "As South saw it"));
        QImageReader reader(app.path("game.gif"));
        QCOMPARE(std::pair(reader.imageCount(), reader.loopCount()), std::pair(3, -1));
        const QImage first = reader.read();
        QVERIFY(std::max(first.width(), first.height()) == 720 && reader.read() != first);
    }

    void theFirstKeyOrPasteAfterAMoveFromTheExplorerIsKept() {
        WindowDriver app;
        writeBytes(app.path("lines.txt"), "h8 h9 i9\nh8 h9 a1\n");
        app.answer("Renju");
        app.answer("OK");
        app.window().openPaths({app.path("lines.txt")});
        app.click("Gomoku explorer");
        auto& moves = app.find<QTreeWidget>("exploredMoves");
        auto& comment = app.comment();
        QTest::mouseClick(moves.viewport(), Qt::LeftButton, {}, moves.visualItemRect(moves.topLevelItem(0)).center());
        QTest::keyClicks(&comment, "abc");
        QCOMPARE(comment.toPlainText(), "abc");
        QTest::mouseClick(moves.viewport(), Qt::LeftButton, {}, moves.visualItemRect(moves.topLevelItem(0)).center());
        comment.insertPlainText("pasted");
        QCOMPARE(comment.toPlainText(), "pasted");
        app.click("Previous move");
        QCOMPARE(comment.toPlainText(), "abc");
    }

    void watchingAGameThatIsGoneSaysThatItCannotBeOpened() {
        WindowDriver app;
        const QString path = app.workspace().matches().add(randomMatch(siguo::game(), "classic", 1, 29));
        QVERIFY(showsLibrary(app, "1 of 1 game"));
        deleteFile(path);
        app.answer("OK");
        app.click("Watch as…");
        QVERIFY2(app.dialogText().contains("The file cannot be opened."), qPrintable(app.dialogText()));
    }
};

ZHANQI_TEST(LibraryWindowTest)
#include "library_window_test.moc"
