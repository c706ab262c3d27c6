#include "tests/support/suite.h"

#include "core/game/seeds.h"

#include <QFileInfo>

namespace zhanqi::test {
namespace {

QMap<QString, QObject* (*)()>& suites() {
    static QMap<QString, QObject* (*)()> all;
    return all;
}

} // namespace

bool addSuite(const char* file, QObject* (*make)()) noexcept {
    suites()[QFileInfo(file).baseName()] = make;
    return true;
}

int runSuite(QStringList arguments) {
    if (!suites().contains(arguments.value(1))) {
        qWarning().noquote() << "Name one of:" << suites().keys().join(' ');
        return 2;
    }
    repeatSeeds(0);
    const std::unique_ptr<QObject> suite(suites()[arguments.takeAt(1)]());
    return QTest::qExec(suite.get(), arguments);
}

} // namespace zhanqi::test
