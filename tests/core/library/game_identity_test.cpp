#include "core/formats/files.h"
#include "core/library/match_export.h"
#include "core/library/match_folder.h"
#include "core/library/match_import.h"
#include "core/library/position_explorer.h"
#include "core/registry.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QStringEncoder>
#include <QTemporaryDir>

using namespace zhanqi;
using namespace zhanqi::test;

/// A game stays itself, with its tags and edits, whatever happens to the files that hold it.
class GameIdentityTest : public QObject {
    Q_OBJECT

    struct Folder {
        QTemporaryDir root;
        Library library{root.filePath("data")};

        ImportReport import(const QString& name, const QByteArray& bytes) const {
            writeBytes(root.filePath(name), bytes);
            return importMatches(library, {.sources = {root.filePath(name)}, .options = {.rules = "renju"}});
        }

        QString collectionPath() const {
            return QDir(library.folder().filePath("collections")).entryInfoList({"*.zqc"}).at(0).filePath();
        }

        QStringList allPaths() const {
            library.update();
            return pathsOf(library, searchMatches(library, {}));
        }

        /// A line for each game, with all that the user has added to it.
        QStringList contents(const MatchFilter& filter = {}) const {
            QStringList lines;
            for (const MatchSummary& match : allMatches(library, filter)) {
                const MatchRecord record = parseMatch(library.read(match.path));
                lines += QStringList{movesOf(record), match.tags.join(','),
                                     record.match.tree.comment(MoveTree::kRoot).c_str()}
                             .join('|');
            }
            lines.sort();
            return lines;
        }

        void comment(const QString& path, const std::string& text) const {
            MatchRecord record = parseMatch(library.read(path));
            record.match.tree.setComment(MoveTree::kRoot, text);
            writeDocument(library.folder().filePath(path), record);
        }

        std::size_t explored(const QStringList& collections = {}) const {
            const Game& game = *findGame("gomoku");
            return explorePosition(library, collections, game, game.blankStart(), {}).games.size();
        }
    };

    /// Games `first` to `last` of an endless list.
    static QByteArray numberedGames(int first, int last) {
        QByteArray lines;
        for (int number = first; number <= last; ++number) {
            lines += "h8 h9 a" + QByteArray::number(number) + '\n';
        }
        return lines;
    }

    static QByteArray resaved(const QByteArray& file, const QString& way) {
        QByteArrayList lines = file.chopped(1).split('\n');
        const auto rewrite = [&](QJsonDocument::JsonFormat format) {
            lines.removeIf([](const QByteArray& line) { return line.trimmed().isEmpty(); });
            for (QByteArray& line : lines) {
                line = QJsonDocument::fromJson(line).toJson(format);
            }
        };
        if (way == "compact" || way == "indented") {
            rewrite(way == "compact" ? QJsonDocument::Compact : QJsonDocument::Indented);
        } else if (way == "unindented") {
            return resaved(file, "indented").replace("    ", "");
        } else if (way == "reversed") {
            std::reverse(lines.begin() + 1, lines.end());
        } else if (way == "UTF-16") {
            return QStringEncoder(QStringConverter::Utf16LE,
                                  QStringConverter::Flag::WriteBom)(QString(lines.join("\r\n")));
        }
        const QMap<QString, QByteArray> ends{{"CR LF", "\r\n"}, {"CR", "\r"}, {"blank lines", " \n\n"}};
        return (way == "CR LF" ? "\xEF\xBB\xBF" : "") + lines.join(ends.value(way, "\n"));
    }

private slots:
    void resavedCollectionKeepsTagsAndEditsAndDeletesTheRightGame_data() {
        QTest::addColumn<QString>("way");
        for (const char* way :
             {"CR LF", "CR", "blank lines", "compact", "indented", "unindented", "reversed", "UTF-16"}) {
            QTest::newRow(way) << way;
        }
    }

    void resavedCollectionKeepsTagsAndEditsAndDeletesTheRightGame() {
        QFETCH(const QString, way);
        const Folder folder;
        folder.import("a.txt", numberedGames(1, 5));
        const QStringList paths = folder.allPaths();
        folder.library.changeTags({paths[1], paths[3]}, {kFavourite, "陷阱"}, {});
        folder.comment(paths[3], "Mine");
        folder.library.remove({paths[4]});
        QStringList before = folder.contents();
        QCOMPARE(before.at(0), "h8 h9 a2|★,陷阱|Mine");

        writeBytes(folder.collectionPath(), resaved(readBytes(folder.collectionPath()), way));
        QCOMPARE(movesOf(parseMatch(folder.library.read(paths[0]))), "h8 h9 a5");
        QCOMPARE(folder.contents(), before);
        QVERIFY(folder.library.remove({paths[3]}).empty());
        QFile::remove(indexPathOf(folder.library.folder()));
        QVERIFY(folder.library.update().empty());
        QCOMPARE(folder.contents(), before.mid(1));
    }

    void releasedFolderMigratesWhole_data() {
        QTest::addColumn<QString>("way");
        for (const char* way :
             {"as it was", "CR LF", "CR", "blank lines", "compact", "indented", "unindented", "UTF-16"}) {
            QTest::newRow(way) << way;
        }
    }

    /// The sample was made eight hours ahead of UTC.
    void releasedFolderMigratesWhole() {
        QFETCH(const QString, way);
        const ZoneGuard zone("PST8");
        const Folder folder;
        copySample("version-2-imports", folder.library.folder());
        writeBytes(folder.collectionPath(), resaved(readBytes(folder.collectionPath()), way));
        const QStringList games = folder.contents();
        QCOMPARE(games.size(), 12);
        for (const char* game : {"h8 h9 i9||", "h8 h9 i9|second|", "h8 i9 j8 g7|studied|My note", "h8 i9 g7|★,春季|"}) {
            QVERIFY2(games.count(game) == 1, game);
        }
        QCOMPARE(allMatches(folder.library, {.tag = kFavourite}).at(0).date.iso(), "2021-05-06");
        QVERIFY(allMatches(folder.library, {.player = playerKey({.person = true})}).empty());
        QCOMPARE(importMatches(folder.library, {{dataPath("library/day.sgf"), dataPath("library/friend.zqm")}}).added,
                 0);

        for (const QFileInfo& file : QDir(folder.library.folder().filePath("collections")).entryInfoList({"*.zqc"})) {
            writeBytes(file.filePath(), resaved(readBytes(file.filePath()), "reversed"));
        }
        QCOMPARE(folder.contents(), games);
    }

    void migrationChangesOneFileInOneStepAndCanBeStoppedAnywhere() {
        const Folder whole;
        copySample("version-2-imports", whole.library.folder());
        const QStringList games = whole.contents();
        QMap<QString, QByteArray> changed = filesIn(whole.library.folder());
        const QMap<QString, QByteArray> sample = filesIn(QDir(dataPath("version-2-imports")));
        changed.removeIf([&](const auto& file) { return sample.value(file.key()) == file.value(); });
        QCOMPARE(changed.keys(), (QStringList{"collections/62acacb2ec.zqc", "tags.ini.bak"}));
        for (int steps = 0; steps < 16; ++steps) {
            const Folder folder;
            copySample("version-2-imports", folder.library.folder());
            std::stop_source stop;
            int left = steps;
            const auto stopInTime = [&](double /*share*/) { return left-- == 0 && stop.request_stop(); };
            QVERIFY_THROWS_EXCEPTION(Cancelled, folder.library.update({stopInTime, stop.get_token()}));
            QCOMPARE(folder.contents(), games);
        }
    }

    void gameThatTheReleaseShowedTwiceIsOneAgain() {
        const Folder folder;
        copySample("version-2-imports", folder.library.folder());
        const QByteArray file = QByteArray(readBytes(folder.collectionPath())).replace("\n", "\r\n");
        writeBytes(folder.collectionPath(), file);
        // Its line, the third, now begins two bytes later.
        folder.library.tags().change({"collections/62acacb2ec-282.zqm"}, {"later"}, {});
        QCOMPARE(folder.contents({.tag = "later"}), QStringList{"h8 i9 j8 g7|studied,later|My note"});

        const Folder moved;
        copySample("version-2-imports", moved.library.folder());
        writeBytes(moved.collectionPath(), resaved(readBytes(moved.collectionPath()), "reversed"));
        QCOMPARE(moved.library.update().at(0).reason, Reason(Code::TagsLeadNowhere, {"3"}));
        QCOMPARE(std::pair(moved.contents().size(), moved.contents({.tag = "studied"})),
                 std::pair(qsizetype{12}, QStringList{"h8 i9 j8 g7|studied|My note"}));
    }

    void tagsAfterAGameThatTheReleaseDeletedAreStillFound() {
        const Folder folder;
        copySample("version-2-library", folder.library.folder());
        const qsizetype last = readBytes(folder.collectionPath()).lastIndexOf("{\"date");
        folder.library.tags().change({QString("collections/e31a7a80e1-%1.zqm").arg(last)}, {"last"}, {});
        writeBytes(folder.collectionPath(), resaved(readBytes(folder.collectionPath()), "CR LF"));
        QCOMPARE(folder.contents({.tag = "last"}), QStringList{"leave:white|last|"});
    }

    void importingRenjuNetAgainCorrectsWhatTheReleaseMisread() {
        const Folder folder;
        copySample("version-2-imports", folder.library.folder());
        QCOMPARE(allMatches(folder.library, {.tag = "foul"}).at(0).result.value().winners, std::vector<Seat>{1});
        QCOMPARE(importMatches(folder.library, {{dataPath("library/rif-real-shape.rif")}}).alreadyThere, 6);
        for (int time = 0; time < 2; ++time) {
            QCOMPARE(allMatches(folder.library, {.tag = "foul"}).at(0).result.value().winners, std::vector<Seat>{0});
            QCOMPARE(
                std::pair(allMatches(folder.library).size(), allMatches(folder.library, {.words = {{"张三"}}}).size()),
                std::pair(std::size_t{12}, std::size_t{6}));
            QFile::remove(indexPathOf(folder.library.folder()));
        }
    }

    void gameInTwoCollectionsCountsOnceAndStaysWhileEitherHasIt() {
        const Folder folder;
        const QString a = folder.import("a.txt", numberedGames(1, 10)).collection;
        const ImportReport b = folder.import("b.txt", numberedGames(6, 15));
        QCOMPARE(std::tuple(b.added, b.alreadyThere, facetsOf(folder.library).total,
                            collectionsOf(folder.library).at(2).games),
                 std::tuple(5, 5, 15, 10));
        QCOMPARE(std::tuple(folder.explored(), folder.explored({b.collection}), folder.explored({a, b.collection})),
                 std::tuple(15U, 10U, 15U));
        const QStringList paths = folder.allPaths();
        folder.library.changeTags(paths, {"seen"}, {});
        folder.comment(paths[7], "Shared");
        folder.comment(paths[14], "Only in A");

        QVERIFY(folder.library.remove({paths[6]}, {a}).empty());
        QCOMPARE(std::pair(folder.explored(), folder.explored({a})), std::pair(std::size_t{15}, std::size_t{9}));
        const QStringList ofB = folder.contents({.collections = {b.collection}});
        QVERIFY(ofB.size() == 10 && ofB.contains("h8 h9 a8|seen|Shared"));
        folder.library.removeCollection(a);
        QCOMPARE(std::tuple(folder.contents(), folder.explored(), folder.library.tags().byGame().size()),
                 std::tuple(ofB, 10U, 10));
    }

    void anyHistoryOfImportsAndRemovalsLeavesWhatItsCollectionsHold() {
        for (int seed = 0; seed < 6; ++seed) {
            Random random(seed);
            const Folder folder;
            std::map<QString, std::set<int>> held;
            for (int step = 0; step < 14; ++step) {
                const int first = 1 + random.below(12);
                const auto chosen = std::next(held.begin(), random.below(held.size()));
                if (held.empty() || random.below(2) == 0) {
                    const QString name = QString("%1.txt").arg(step);
                    held[folder.import(name, numberedGames(first, first + 2) + numberedGames(first, first))
                             .collection] = {first, first + 1, first + 2};
                } else if (random.below(2) == 0 || chosen->second.empty()) {
                    folder.library.removeCollection(chosen->first);
                    held.erase(chosen);
                } else {
                    const QString path = allMatches(folder.library, {.collections = {chosen->first}}).at(0).path;
                    chosen->second.erase(movesOf(parseMatch(folder.library.read(path))).section('a', 1).toInt());
                    folder.library.remove({path}, {chosen->first});
                }
                std::set<int> all;
                for (const auto& [collection, games] : held) {
                    QCOMPARE(folder.explored({collection}), games.size());
                    all.insert(games.begin(), games.end());
                }
                QCOMPARE(std::pair(allMatches(folder.library).size(), folder.explored()),
                         std::pair(all.size(), all.size()));
            }
        }
    }

    void sameGamesCountTheSameInOneFileOrSeveral() {
        const QByteArrayList games{"(;B[hh])", "(;B[hh])", "(;B[hh]C[A note])", "(;DT[2020];B[hh])",
                                   "(;PB[Ada];B[hh])"};
        const Folder together;
        const Folder apart;
        together.import("all.sgf", games.join());
        for (const QByteArray& game : games) {
            apart.import("one.sgf", game);
        }
        QCOMPARE(std::pair(together.contents().size(), apart.contents()), std::pair(qsizetype{4}, together.contents()));
    }

    void exportImportsAsTheSameGamesWithTheirTags() {
        const Game& game = *findGame("gomoku");
        const Folder folder;
        for (int seed = 0; seed < 24; ++seed) {
            const std::string opening =
                std::array{"free", "swap2", "rif", "yamaguchi", "soosorv-8", "taraguchi-10"}[seed % 6];
            MatchRecord record = randomMatchWith(game, {{kRules, "renju"}, {"opening", opening}}, seed, 30);
            MoveTree& tree = record.match.tree;
            for (const MoveTree::Node node : tree.path(tree.lineEnd())) {
                tree.setComment(node, node % 3 == 0 ? " a]\\\r\nb" + std::to_string(node) : "");
            }
            tree.add(tree.lineEnd(),
                     std::array{Move::resign(), Move::draw(), Move::abandon(), Move::leave(0)}[seed % 4]);
            record.players = {{.name = seed % 2 == 0 ? "Lin " : "", .person = true}, {.level = 3}};
            record.date = MatchDate::ofInstant(QDateTime::fromSecsSinceEpoch(1'700'000'000 + 5000 * seed));
            MatchFolder(folder.library.folder().filePath("matches")).add(record);
        }
        importMatches(folder.library, {{dataPath("records"), dataPath("library/rif-real-shape.rif"),
                                        dataPath("library/problems.sgf")}});
        const QStringList paths = folder.allPaths();
        folder.library.changeTags(paths.first(30), {kFavourite, "a]b"}, {});
        for (const QString extension : {"sgf", "zqc"}) {
            const QString file = folder.root.filePath("out." + extension);
            exportMatches(folder.library, paths, file);
            const ZoneGuard zone("LINT-14");
            const ImportReport again = importMatches(folder.library, {{file}});
            QCOMPARE(std::pair(qsizetype{again.alreadyThere}, again.added), std::pair(paths.size(), 0));
            QCOMPARE(allMatches(folder.library, {.player = playerKey({.person = true})}).size(), 24U);
            const Folder other;
            QCOMPARE(importMatches(other.library, {{file}}).added, paths.size());
            QCOMPARE(allMatches(other.library, {.tag = "A]B"}).size(), 30U);
        }
    }

    void pathInAFileNeverLeadsOutOfTheLibrary() {
        const Folder folder;
        QJsonObject json = gomokuJson("h8");
        json["libraryPath"] = "collections/../../outside.zqm";
        const QByteArray file =
            "{\"format\":\"zhanqi-collection\",\"version\":2}\n" + QJsonDocument(json).toJson(QJsonDocument::Compact);
        writeBytesInFolder(folder.library.folder().filePath("collections/dropped.zqc"), file);
        folder.import("in.zqc", file);
        const QStringList paths = folder.allPaths();
        QVERIFY2(!paths.isEmpty() && !paths.join(' ').contains("outside"), qPrintable(paths.join(' ')));
    }
};

ZHANQI_TEST(GameIdentityTest)
#include "game_identity_test.moc"
