#include "core/formats/bytes.h"
#include "core/registry.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QDirIterator>
#include <QRegularExpression>

using namespace zhanqi;

/// Holds the sources to the layout in docs/developing.md.
class LayoutTest : public QObject {
    Q_OBJECT

    /// The project's own headers that a file includes.
    static QStringList includesIn(const QString& text) {
        static const QRegularExpression include("#include \"(.+)\"");
        QStringList paths;
        for (const QRegularExpressionMatch& match : include.globalMatch(text)) {
            paths += match.captured(1);
        }
        return paths;
    }

    /// Empty for a file that all games share.
    static QString gameOf(const QString& path) {
        for (const QString& folder : path.split('/')) {
            if (findGame(folder.toStdString()) != nullptr) {
                return folder;
            }
        }
        return {};
    }

    static qsizetype layerOf(const QString& path) {
        static const QStringList kLayers{"core/",           "core/formats/", "core/engines/",    "views/text/",
                                         "views/style/",    "views/sound/",  "views/jobs/",      "views/game/",
                                         "views/board/",    "views/panels/", "views/formation/", "views/library/",
                                         "views/teaching/", "views/",        "dialogs/",         "app/"};
        qsizetype found = -1;
        for (qsizetype layer = 0; layer < kLayers.size(); ++layer) {
            if (path.startsWith(kLayers[layer]) && kLayers[layer].size() > kLayers.value(found).size()) {
                found = layer;
            }
        }
        return found;
    }

    QMap<QString, QString> sources_;

private slots:
    void initTestCase() {
        const QDir root(QDir::cleanPath(test::dataPath("../..")));
        for (const char* top : {"core", "views", "dialogs", "app"}) {
            for (QDirIterator files(root.filePath(top), {"*.cpp", "*.h"}, QDir::Files, QDirIterator::Subdirectories);
                 files.hasNext();) {
                const QString path = files.next();
                sources_[root.relativeFilePath(path)] = readBytes(path);
            }
        }
        QVERIFY(includesIn(sources_["app/main.cpp"]).contains("app/main_window.h"));
    }

    void includesPointOneWay() {
        for (const auto& [path, text] : sources_.asKeyValueRange()) {
            for (const QString& header : includesIn(text)) {
                QVERIFY2(layerOf(header) <= layerOf(path), qPrintable(path + " includes " + header));
            }
        }
    }

    void onlyAGamesOwnFilesIncludeIt() {
        // The tables of foreign formats, and the two ends of the Gomocup protocol.
        const QRegularExpression exempt(R"(^(core/formats/(files|losses)\.cpp|core/engines/|app/pbrain/))");
        for (const auto& [path, text] : sources_.asKeyValueRange()) {
            for (const QString& header : includesIn(text)) {
                QVERIFY2(gameOf(header).isEmpty() || gameOf(header) == gameOf(path) || path.contains(exempt),
                         qPrintable(path + " includes " + header));
            }
        }
    }

    void noViewHoldsTheTruePosition() {
        const QRegularExpression view(
            R"(^views/|^app/\w+/(\w+_board|play_page|setup_page|lesson_page|transport|annotations)\.)");
        const QRegularExpression truth("\\b(Position|Referee|Match|MatchRecord|LiveMatch|ReplayDocument)\\b(?!\")");
        for (const auto& [path, text] : sources_.asKeyValueRange()) {
            QVERIFY2(!path.contains(view) || !text.contains(truth), qPrintable(path));
        }
    }
};

ZHANQI_TEST(LayoutTest)
#include "layout_test.moc"
