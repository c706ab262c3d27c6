#include "app/main_window.h"
#include "app/startup_report.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QFileInfo>
#include <QFontDatabase>
#include <QLibraryInfo>
#include <QScreen>
#include <QStandardPaths>

namespace {

using namespace zhanqi;

/// After the window has chosen the language.
QStringList filesOnCommandLine() {
    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("FILE", Tr::tr("A game or formation to open, or several to import."), "[FILE...]");
    parser.process(QApplication::arguments());
    return parser.positionalArguments();
}

void showOnScreen(MainWindow& window) {
    // A screen no larger than the window has no room for its frame.
    const QSize room = window.screen()->availableSize() - QSize(16, 48);
    if (window.size().boundedTo(room) == window.size()) {
        window.show();
    } else {
        window.resize(window.size().boundedTo(room));
        window.showMaximized();
    }
}

} // namespace

int main(int argc, char* argv[]) {
    const QApplication application(argc, argv);
    QApplication::setApplicationName("zhanqi");
    QApplication::setDesktopFileName("zhanqi");
    QApplication::setApplicationVersion(ZHANQI_VERSION);
    // The archive and the Windows packages bring our typefaces.
    const QDir fonts(QLibraryInfo::path(QLibraryInfo::PrefixPath) + "/share/zhanqi/fonts");
    for (const QFileInfo& font : fonts.entryInfoList(QDir::Files)) {
        QFontDatabase::addApplicationFont(font.filePath());
    }
    for (bool isFirst = true;; isFirst = false) {
        const QDir dataFolder(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation));
        Workspace workspace(dataFolder, Profiles(dataFolder).chosen());
        MainWindow window(workspace);
        const QStringList files = isFirst ? filesOnCommandLine() : QStringList();
        showOnScreen(window);
        QTimer::singleShot(0, &window, [&] {
            reportOnWorkspace(window.navigator());
            window.openPaths(files);
        });
        if (const int status = QApplication::exec(); !window.wantsRestart()) {
            return status;
        }
    }
}
