#include "core/formats/files.h"
#include "core/library/formation_explorer.h"
#include "core/library/match_folder.h"
#include "core/library/match_import.h"
#include "core/library/position_explorer.h"
#include "core/registry.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QProcess>
#include <QTemporaryDir>

#include <future>

using namespace zhanqi;
using namespace zhanqi::test;

class LibraryTest : public QObject {
    Q_OBJECT

    struct Shelf {
        QTemporaryDir root;
        Library library{root.filePath("data")};
        MatchFolder own{root.filePath("data/matches")};

        QString import(const QByteArray& lines) {
            writeBytes(root.filePath("lines.txt"), lines);
            return importMatches(library, {.sources = {root.filePath("lines.txt")}, .options = {.rules = "freestyle"}})
                .collection;
        }

        /// Each move with its number of games, wins and losses.
        QString explore(const QString& moves, const QStringList& collections = {}) const {
            const Match match = matchOf(gomokuJson(moves)).match;
            QStringList rows;
            for (const ExploredMove& row :
                 explorePosition(library, collections, *match.game, match.start, match.tree.mainLine()).moves) {
                rows += QString("%1 %2 +%3 -%4")
                            .arg(match.game->moveText(row.move).c_str())
                            .arg(row.games)
                            .arg(row.tally.wins)
                            .arg(row.tally.losses);
            }
            return rows.join(", ");
        }
    };

    /// No two are alike.
    static QByteArray manyLines(int count, const QByteArray& first = "h8") {
        QByteArray lines;
        for (int number = 0; number < count; ++number) {
            lines += first + " a1 c1 e1 g1 i1 k1 m1 o1 a15 c15";
            for (int row = 2, left = number; row < 7; ++row, left /= 15) {
                lines += ' ' + (static_cast<char>('a' + left % 15) + QByteArray::number(row == 6 ? 10 : row));
            }
            lines += '\n';
        }
        return lines;
    }

    /// South and North win. South has `formation`.
    static MatchRecord siguoWin(const QString& formation, const QString& south) {
        QJsonObject json = matchJson({"leave:east", "leave:west"});
        QJsonObject formations = json["formations"].toObject();
        formations["south"] = formation;
        json["formations"] = formations;
        MatchRecord record = matchOf(json);
        record.players[0] = {.name = south, .person = south.isEmpty()};
        return record;
    }

private slots:
    void eachFilterKeepsOnlyItsGames() {
        Shelf shelf;
        const QString club = importMatches(shelf.library, {{dataPath("fuzz/rif/club.rif")}}).collection;
        shelf.own.add(siguoWin(kFormation.c_str(), {}));
        const auto lengths = [&](const MatchFilter& filter) {
            std::vector<int> moves;
            std::ranges::transform(allMatches(shelf.library, filter), std::back_inserter(moves), &MatchSummary::moves);
            std::ranges::sort(moves);
            return moves;
        };
        using Lengths = std::vector<int>;
        const QString one = playerKey({.name = "test  ONE"});
        QCOMPARE(lengths({}), (Lengths{0, 2, 3, 6}));
        QCOMPARE(lengths({.collections = {club}}), (Lengths{0, 3, 6}));
        QCOMPARE(lengths({.collections = {kOwnCollection}}), Lengths{2});
        QCOMPARE(lengths({.game = "siguo"}), Lengths{2});
        QCOMPARE(lengths({.rules = "renju"}), (Lengths{0, 6}));
        QCOMPARE(lengths({.opening = "d04"}), Lengths{6});
        QCOMPARE(lengths({.result = "south+north"}), Lengths{2});
        QCOMPARE(lengths({.from = QDate(2019, 5, 3), .to = QDate(2019, 5, 3)}), (Lengths{0, 6}));
        QCOMPARE(lengths({.fewestMoves = 2, .mostMoves = 3}), (Lengths{2, 3}));
        QCOMPARE(lengths({.words = {{"ON TIME"}, {"测试"}}}), Lengths{6});
        QCOMPARE(lengths({.words = {{"league"}}}), Lengths{3});
        QCOMPARE(lengths({.words = {{.text = "renju's own name", .rules = {"renju"}}}}), (Lengths{0, 6}));
        QCOMPARE(lengths({.player = one, .seatResult = SeatResult::Lost}), (Lengths{0, 6}));
        QCOMPARE(lengths({.player = one, .seatResult = SeatResult::Drawn}), Lengths{3});
        QCOMPARE(lengths({.player = playerKey({.person = true}), .seatResult = SeatResult::Won}), Lengths{2});
        for (const QString odd : {"%", "' OR 1 --", "\"]); DROP TABLE games", "?"}) {
            QCOMPARE(lengths({.words = {{odd}}}).size() + lengths({.collections = {odd}}).size() +
                         lengths({.player = odd}).size(),
                     0U);
        }
        const auto longest = summariesOf(shelf.library, searchMatches(shelf.library, {}, MatchOrder::Length));
        QCOMPARE(std::pair(longest.front()->moves, longest.back()->moves), std::pair(6, 0));
    }

    void gamesAndTagsOutliveADamagedIndex_data() {
        QTest::addColumn<int>("from");
        QTest::newRow("its header") << 0;
        QTest::newRow("its tables") << 8192;
    }

    void gamesAndTagsOutliveADamagedIndex() {
        QFETCH(const int, from);
        Shelf shelf;
        shelf.import("h8 h9 i9\nh8 i9 j8 g7\n");
        MatchRecord record = matchOf(matchJson({"resign", "l9-k9", "resign"}));
        record.players[1] = {.name = "老王"};
        shelf.own.add(record);
        shelf.library.tags().change({allMatches(shelf.library, {.fewestMoves = 4}).at(0).path}, {kFavourite, "陷阱"},
                                    {});
        const QString index = indexPathOf(shelf.library.folder());
        const QByteArray bytes = readBytes(index);
        writeBytes(index, bytes.left(from) + QByteArray(bytes.size() - from, 'x'));

        QCOMPARE(allMatches(shelf.library, {.tag = "陷阱"}).at(0).moves, 4);
        const MatchSummary own = allMatches(shelf.library, {.game = "siguo"}).at(0);
        QCOMPARE(std::pair(own.players, own.result.value().winners), std::pair(record.players, std::vector{1, 3}));
        QCOMPARE(shelf.explore(""), "h8 2 +0 -0");
    }

    void indexThatCannotBeWrittenOrReplacedIsKeptInMemory() {
        Shelf shelf;
        const QString collection = shelf.import("h8 h9 i9\nh8 i9 j8 g7\n");
        const QString index = indexPathOf(shelf.library.folder());
        QVERIFY(!index.startsWith(shelf.root.path()) && !indexNotice(shelf.library.folder()));
        QVERIFY(QFile::remove(index) && QDir().mkdir(index));
        QCOMPARE(refusalOf([&] { searchMatches(shelf.library, {}); }), Code::IndexNotWritable);
        QCOMPARE(allMatches(shelf.library).size(), 2U);
        QCOMPARE(indexNotice(shelf.library.folder()).value().rootCode(), Code::IndexNotWritable);
        QCOMPARE(std::async(std::launch::async, [&] { return shelf.explore(""); }).get(), "h8 2 +0 -0");
        shelf.library.removeCollection(collection);
        QVERIFY(allMatches(shelf.library).empty());
    }

    void indexThatIsDamagedAgainAndAgainIsGivenUp() {
        Shelf shelf;
        shelf.import("h8 h9 i9\nh8 i9 j8 g7\n");
        for (int time = 0; time < 3; ++time) {
            QVERIFY(!indexNotice(shelf.library.folder()));
            writeBytes(indexPathOf(shelf.library.folder()), QByteArray(9000, 'x'));
            QCOMPARE(allMatches(shelf.library).size(), 2U);
        }
        QVERIFY(indexNotice(shelf.library.folder()));
    }

    void fileOrLineThatGoesBadIsReportedAndLeftInPlace() {
        Shelf shelf;
        const QString collection =
            shelf.library.folder().filePath("collections/" + shelf.import("h8 h9 i9\nh8 i9\n") + ".zqc");
        const QString path = shelf.own.add(matchOf(matchJson()));
        QCOMPARE(allMatches(shelf.library).size(), 3U);
        writeBytes(path, "{");
        writeBytes(collection, readBytes(collection).chopped(5));
        for (int time = 0; time < 2; ++time) {
            const std::vector<FileProblem> problems = shelf.library.update();
            QCOMPARE(std::pair(problems.at(0).path, problems.at(1).path), std::pair(path, collection));
        }
        QCOMPARE(std::pair(readBytes(path), allMatches(shelf.library).size()),
                 std::pair(QByteArray("{"), std::size_t{1}));
    }

    void editedGameTakesItsLinesPlaceAndADeletedOneStaysGone() {
        Shelf shelf;
        const QString collection = shelf.import("h8 h9 i9\nh8 i9 j8 g7\nh8 a1\n");
        const QString edited = allMatches(shelf.library, {.fewestMoves = 4}).at(0).path;
        const QString deleted = allMatches(shelf.library, {.mostMoves = 2}).at(0).path;
        shelf.library.tags().change({edited, deleted}, {"old"}, {});
        writeDocument(shelf.library.folder().filePath(edited), matchOf(gomokuJson("g7 g8")));
        QVERIFY(shelf.library.remove({deleted}).empty());
        for (int time = 0; time < 2; ++time) {
            QCOMPARE(allMatches(shelf.library, {.collections = {collection}}).size(), 2U);
            QCOMPARE(allMatches(shelf.library, {.tag = "old"}).at(0).moves, 2);
            QCOMPARE(shelf.explore("").count(" 1 +0"), 2);
            QFile::remove(indexPathOf(shelf.library.folder()));
        }
        shelf.library.update();
        QFile::remove(shelf.library.folder().filePath(edited));
        QCOMPARE(allMatches(shelf.library, {.tag = "old"}).at(0).moves, 4);

        writeDocument(shelf.library.folder().filePath(edited), matchOf(gomokuJson("g7 g8")));
        shelf.own.add(matchOf(gomokuJson("h8")));
        shelf.library.removeCollection(collection);
        QCOMPARE(allMatches(shelf.library).size(), 1U);
        QVERIFY(QDir(shelf.library.folder().filePath("collections")).isEmpty() &&
                shelf.library.tags().byGame().isEmpty());
    }

    void explorerJoinsOrdersAndOrientationsAndKeepsCollectionsApart() {
        Shelf shelf;
        // The second is the first mirrored, with Black's first two stones the other way round.
        const QString first = shelf.import("h8 a1 h9 a2 h10 a3 h11 a4 h12\nh9 o1 h8 o2 h10 o3 c3 o4 d3 o5\nh8 a1 h9\n");
        const QString second = shelf.import("h8 a1 h9 b7\nh8 a1 h9 --\n");
        QCOMPARE(shelf.explore("h8 a1 h9", {first}), "a2 2 +1 -1");
        QCOMPARE(shelf.explore("h8 o15 h7", {first}), "o14 2 +1 -1");
        QCOMPARE(shelf.explore("h8 a1 h9", {second}), "pass 1 +0 -0, b7 1 +0 -0");
        const Match match = matchOf(gomokuJson("h8 a1 h9")).match;
        QCOMPARE(explorePosition(shelf.library, {}, *match.game, match.start, match.tree.mainLine()).games.size(), 5U);
        QCOMPARE(shelf.explore("h8 a1 h9 a2 h10 a3 h11 a4"), "h12 1 +1 -0");
    }

    void everyPositionOfAGameIsFoundAnyWayRoundAndItsMoveLeadsOn() {
        const Game& game = *findGame("gomoku");
        Shelf shelf;
        for (int seed = 0; seed < 8; ++seed) {
            const Match match = randomMatchWith(game, {{"size", seed % 2 == 0 ? "15" : "12"}}, seed, 12).match;
            MatchRecord record(game, match.start);
            record.match = match;
            shelf.own.add(record);
            shelf.library.update();
            std::vector<Move> line;
            for (const Move& move : match.tree.mainLine()) {
                const ExploredPosition found = explorePosition(shelf.library, {}, game, match.start, line);
                const auto keyAfter = [&](const Move& next) {
                    std::vector<Move> longer = line;
                    longer.push_back(next);
                    return game.symmetries().positionsAlong(match.start, longer).back().key;
                };
                const Move turned = game.symmetries().moveImage(match.start, seed, move);
                QVERIFY(std::ranges::any_of(
                    found.moves, [&](const ExploredMove& row) { return keyAfter(row.move) == keyAfter(turned); }));
                line.push_back(turned);
            }
        }
    }

    void formationsAreCountedWithTheirMirrorImagesAndByPlayer() {
        const Game& game = *findGame("siguo");
        Shelf shelf;
        const QString mirror = "71369/5.3.5/73.18/4.2.B/BM2M6/12MF4";
        shelf.own.add(siguoWin(mirror, "Ada"));
        shelf.own.add(siguoWin("69317/5.3.5/81.37/B.2.4/6M2MB/4FM21", "Ada"));
        shelf.own.add(siguoWin(mirror, {}));
        MatchRecord running = matchOf(matchJson());
        running.players[0].person = true;
        shelf.own.add(running);
        shelf.library.update();

        const FormationReport all = exploreFormations(shelf.library, game, {});
        QCOMPARE(std::pair(all.armies, all.formations.size()), std::pair(12, std::size_t{2}));
        const PlayedFormation& usual = all.formations[0];
        QCOMPARE(std::tuple(game.setUp().text(usual.formation), usual.tally.wins, usual.tally.losses),
                 std::tuple(kFormation, 5, 6));
        const FormationReport ada = exploreFormations(shelf.library, game, {.player = playerKey({.name = "Ada"})});
        QCOMPARE(std::tuple(ada.tally.wins, ada.placements.at('9')[1], ada.placements.at('9')[4],
                            ada.placements.at('F')[23]),
                 std::tuple(2, 1, 1, 1));
        const FormationReport alike =
            exploreFormations(shelf.library, game, {}, game.setUp().mirrored(all.formations[1].formation));
        QCOMPARE(std::pair(alike.formations.at(0).likeness, alike.formations.at(1).likeness), std::pair(25, 23));
        QCOMPARE(exploreFormations(shelf.library, game, {}, game.setUp().blank()).armies, 0);
        QCOMPARE(allMatches(shelf.library, {.formations = {{all.formations[1].canonical}}}).size(), 1U);
        QCOMPARE(FormationRecords(shelf.library, game).of(usual.formation).games(), 1);
    }

    void firstAttackCountsTheSeatsOwnMoves() {
        const Game& game = *findGame("siguo");
        Shelf shelf;
        MatchRecord record = randomMatch(game, "classic", 3, 200);
        record.players[0].name = "Ada";
        shelf.own.add(record);
        shelf.library.update();
        std::vector<Ply> own = record.match.refereeAtEnd().history();
        std::erase_if(own, [](const Ply& ply) { return ply.seat != 0; });
        const int first =
            exploreFormations(shelf.library, game, {.player = playerKey({.name = "Ada"})}).firstAttack.value();
        QVERIFY(own.at(first - 1).find<Battle>() != nullptr);
        QVERIFY(std::none_of(own.begin(), own.begin() + first - 1,
                             [](const Ply& ply) { return ply.find<Battle>() != nullptr; }));
    }

    void libraryAnswersDuringAnotherProgramsImportAndAKillLosesNothing() {
        Shelf shelf;
        shelf.import("h8 h9 i9\nh8 i9\n");
        shelf.library.changeTags({allMatches(shelf.library).at(0).path}, {kFavourite}, {});
        writeBytes(shelf.root.filePath("many.txt"), manyLines(400'000));
        QProcess other;
        other.start(ZHANQI_CLI, {"import", shelf.root.filePath("many.txt"), "--rules", "freestyle", "--data",
                                 shelf.library.folder().path()});
        // The write-ahead log grows once the import has outgrown its cache, long before its end.
        QTRY_VERIFY_WITH_TIMEOUT(QFileInfo(indexPathOf(shelf.library.folder()) + "-wal").size() > 0, 240'000);
        QCOMPARE(allMatches(shelf.library).size(), 2U);
        QCOMPARE(other.state(), QProcess::Running);
        other.kill();
        other.waitForFinished();
        QCOMPARE(std::pair(allMatches(shelf.library).size(), allMatches(shelf.library, {.tag = kFavourite}).size()),
                 std::pair(std::size_t{2}, std::size_t{1}));
        QVERIFY(!shelf.import("h8 a1 c1\nh8 a2\n").isEmpty());
    }

    void twoImportsAtOnceBothArrive() {
        Shelf shelf;
        writeBytes(shelf.root.filePath("many.txt"), manyLines(2000));
        QProcess other;
        other.start(ZHANQI_CLI, {"import", shelf.root.filePath("many.txt"), "--rules", "freestyle", "--data",
                                 shelf.library.folder().path()});
        shelf.import(manyLines(2000, "g8"));
        QVERIFY(other.waitForFinished(240'000) && other.exitCode() == 0);
        QCOMPARE(std::pair(searchMatches(shelf.library, {}).size(), collectionsOf(shelf.library).size()),
                 std::pair(std::size_t{4000}, std::size_t{3}));
    }

    void severalThreadsCanBeTheFirstToUseTheIndex() {
        for (int round = 0; round < 100; ++round) {
            const QTemporaryDir folder;
            const auto use = [&] {
                try {
                    const Library library(QDir(folder.path()));
                    library.update();
                    return std::to_string(searchMatches(library, {}).size());
                } catch (const Refusal& refusal) {
                    return refusal.reason().arguments.empty() ? "damaged" : refusal.reason().arguments.front();
                }
            };
            std::array<std::future<std::string>, 4> users;
            std::ranges::generate(users, [&] { return std::async(std::launch::async, use); });
            for (std::future<std::string>& user : users) {
                QCOMPARE(QString::fromStdString(user.get()), "0");
            }
        }
    }
};

ZHANQI_TEST(LibraryTest)
#include "library_test.moc"
