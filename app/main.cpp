#include "app/main_window.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QFontDatabase>
#include <QScreen>
#include <QStandardPaths>

int main(int argc, char* argv[]) {
    using namespace zhanqi;
    const QApplication application(argc, argv);
    QApplication::setApplicationName("zhanqi");
    QApplication::setDesktopFileName("zhanqi");
    QApplication::setApplicationVersion(ZHANQI_VERSION);
    // A package for systems that may have no Chinese font brings one.
    for (const QFileInfo& font :
         QDir(QApplication::applicationDirPath() + "/../share/zhanqi/fonts").entryInfoList(QDir::Files)) {
        QFontDatabase::addApplicationFont(font.filePath());
    }
    Workspace workspace(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation));
    MainWindow window(workspace);

    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("FILE", Tr::tr("A match or formation to open, or several to import."), "[FILE...]");
    parser.process(application);

    // A screen no larger than the window has no room for its frame.
    const QSize room = window.screen()->availableSize() - QSize(16, 48);
    if (window.size().boundedTo(room) == window.size()) {
        window.show();
    } else {
        window.resize(window.size().boundedTo(room));
        window.showMaximized();
    }
    QTimer::singleShot(0, &window, [&] {
        window.reportOnWorkspace();
        window.openPaths(parser.positionalArguments());
    });
    return QApplication::exec();
}
