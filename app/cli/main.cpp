#include "app/cli/command_line.h"
#include "views/text/language.h"

#include <QCoreApplication>

int main(int argc, char* argv[]) {
    const QCoreApplication application(argc, argv);
    // The name of the window, whose data folder it shares.
    QCoreApplication::setApplicationName("zhanqi");
    zhanqi::useLanguage(zhanqi::systemLanguage());
    QTextStream out(stdout);
    QTextStream err(stderr);
    return zhanqi::cli::run(QCoreApplication::arguments().mid(1), {out, err});
}
