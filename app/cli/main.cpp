#include "app/cli/command_line.h"
#include "app/cli/standard_stream.h"
#include "views/text/language.h"

#include <QCoreApplication>

int main(int argc, char* argv[]) {
    const QCoreApplication application(argc, argv);
    // The name of the window, whose data folder it shares.
    QCoreApplication::setApplicationName("zhanqi");
    zhanqi::useLanguage(zhanqi::systemLanguage());
    const auto outDevice = zhanqi::cli::openStandardStream(stdout);
    const auto errDevice = zhanqi::cli::openStandardStream(stderr);
    QTextStream out(outDevice.get());
    QTextStream err(errDevice.get());
    return zhanqi::cli::run(QCoreApplication::arguments().mid(1), {out, err});
}
