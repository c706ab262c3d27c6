#include "app/main_window.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QStandardPaths>

int main(int argc, char* argv[]) {
    using namespace zhanqi;
    const QApplication application(argc, argv);
    QApplication::setApplicationName("zhanqi");
    QApplication::setApplicationVersion(ZHANQI_VERSION);
    Workspace workspace(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation));
    MainWindow window(workspace);

    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("FILE", Tr::tr("A match or formation to open, or several to import."), "[FILE...]");
    parser.process(application);

    window.show();
    QTimer::singleShot(0, &window, [&] { window.openPaths(parser.positionalArguments()); });
    return QApplication::exec();
}
