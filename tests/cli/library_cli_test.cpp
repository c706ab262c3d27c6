#include "app/cli/command_line.h"
#include "core/formats/files.h"
#include "tests/support/files.h"
#include "tests/support/qq_writer.h"
#include "tests/support/suite.h"
#include "views/text/language.h"

#include <QJsonArray>
#include <QTemporaryDir>

using namespace zhanqi;
using namespace zhanqi::test;

class LibraryCliTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
    QString out_;
    QString err_;

    int run(const QString& commandLine) {
        out_ = err_ = QString();
        QTextStream out(&out_);
        QTextStream err(&err_);
        return cli::run((commandLine + " --data data").split(' '), {out, err});
    }

    QJsonDocument json(const QString& commandLine) {
        run(commandLine + " --json");
        return QJsonDocument::fromJson(out_.toUtf8());
    }

private slots:
    void initTestCase() {
        useLanguage(Language::English);
        QDir::setCurrent(folder_.path());
        writeBytes("club.rif", readBytes(dataPath("fuzz/rif/club.rif")));
        writeBytes("qq.jgs", QqWriter{.southNickname = "Ada"}.move("g6", "g7").event(5, 0, 2).bytes());
        QCOMPARE(json("import club.rif --name Club")["added"].toInt(), 3);
        QCOMPARE(run("import qq.jgs club.rif"), 0);
        QCOMPARE(out_, "1 added, 3 already there, 0 not read\n");
    }

    void importNamesWhatItCannotRead() {
        QCOMPARE(run("import missing.rif"), 1);
        QCOMPARE(err_, "missing.rif: There is no such file.\n");
    }

    void searchFiltersSortsAndExports() {
        const QJsonDocument found =
            json("search --collection club --player 测试乙 --result won --sort moves --limit 1");
        QCOMPARE(std::pair(found["total"].toInt(), found["games"].toArray().size()), std::pair(2, qsizetype{1}));
        const QJsonValue game = found["games"][0];
        QCOMPARE(game["source"].toString() + game["opening"].toString() + game["players"]["black"]["name"].toString(),
                 "club.rifd04Test One");
        QVERIFY(game["date"].toString().startsWith("2019-05-03T00:00"));
        QCOMPARE(run("search --text ADA --result draw"), 0);
        QVERIFY2(out_.endsWith("\tonline\tAda\tdraw\t2\tqq.jgs\n"), qPrintable(out_));
        QCOMPARE(run("search --game gomoku --from 2020-01-01 --out out.sgf"), 0);
        QCOMPARE(movesOf(readMatch("out.sgf")), "a1 c3 b7 draw");
    }

    void exploreGivesMovesOrFormations() {
        writeBytes("turned.txt", "h8 h7");
        const QJsonDocument position = json("explore turned.txt");
        QVERIFY(position["total"] == 1 && position["moves"][0]["losses"] == 1 && position["games"][0]["moves"] == 6);
        QVERIFY(QStringList({"g7", "i7"}).contains(position["moves"][0]["move"].toString()));
        const QJsonDocument habits = json("explore --game siguo --player Ada");
        QVERIFY(habits["draws"] == 1 && habits["placements"]["9"][0] == 1);
        QCOMPARE(habits["formations"][0]["formation"].toString().toStdString(), kFormation);
    }

    void wrongUsageIsNamed() {
        for (const char* line : {"search --from yesterday", "search --result won", "search --result purple", "explore",
                                 "search --sort luck", "search --mine --player Ada", "explore --game gomoku --size 19",
                                 "explore --game gomoku --mine"}) {
            QVERIFY2(run(line) == 2 && out_.isEmpty(), line);
        }
        QCOMPARE(run("search --collection nothing"), 1);
        QVERIFY(err_.contains("Club"));
    }
};

ZHANQI_TEST(LibraryCliTest)
#include "library_cli_test.moc"
