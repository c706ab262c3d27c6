#include "tests/support/suite.h"

#include <QApplication>

int main(int argc, char* argv[]) {
    const QApplication application(argc, argv);
    QCoreApplication::setAttribute(Qt::AA_Use96Dpi);
    return zhanqi::test::runSuite(QCoreApplication::arguments());
}
