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
        if (path.startsWith("app/pbrain/")) {
            return "gomoku";
        }
        for (const QString& folder : path.split('/')) {
            if (findGame(folder.toStdString()) != nullptr) {
                return folder;
            }
        }
        return {};
    }

    /// A game's own files lie with the shared ones that they serve.
    static qsizetype layerOf(QString path) {
        static const QStringList kLayers =
            QString("core/game/ core/match/ core/search/ core/ core/record/ core/formats/ core/library/ core/backup/ "
                    "core/storage/ core/session/ views/text/ views/style/ views/sound/ views/game/ views/prompts/ "
                    "views/board/ views/panels/ "
                    "views/play/ views/replay/ views/formation/ views/library/ views/teaching/ views/ dialogs/ app/")
                .split(' ');
        static const QRegularExpression gamesFormats(R"(^core/\w+/(formats|engines)/)");
        path.replace(gamesFormats, "core/formats/");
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
        for (const auto& [path, text] : sources_.asKeyValueRange()) {
            for (const QString& header : includesIn(text)) {
                QVERIFY2(gameOf(header).isEmpty() || gameOf(header) == gameOf(path),
                         qPrintable(path + " includes " + header));
            }
        }
    }

    void theStudioAndTheLibraryGetPositionsOnlyFromTheSession() {
        const QRegularExpression page("^app/(replay|library|home)/(?!game_card)|animation_dialog");
        const QRegularExpression truth(R"(\b(Referee|refereeAt|refereeAtEnd|formationsIn|setUps)\b(?!'s))");
        for (const auto& [path, text] : sources_.asKeyValueRange()) {
            QVERIFY2(!path.contains(page) || !text.contains(truth), qPrintable(path));
        }
    }

    void noViewHoldsTheTruePosition() {
        const QRegularExpression view(
            R"(^views/|^app/\w+/(\w+_board|\w+_bar|\w+_panel|play_page|setup_page|lesson_page|annotations)\.)");
        const QRegularExpression truth(
            "\\b(Position|Referee|Match|MatchRecord|LiveMatch|MatchDocument|RunningGame)\\b(?!\")");
        for (const auto& [path, text] : sources_.asKeyValueRange()) {
            QVERIFY2(!path.contains(view) || !text.contains(truth), qPrintable(path));
        }
    }
};

ZHANQI_TEST(LayoutTest)
#include "layout_test.moc"
