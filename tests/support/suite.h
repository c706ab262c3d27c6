#pragma once

#include <QTest>

/// Many test classes share one program, since compiling and linking each alone takes longer than running them all.
namespace zhanqi::test {

/// Makes a test class known to its program, under the name of its file. See ZHANQI_TEST.
bool addSuite(const char* file, QObject* (*make)()) noexcept;
/// Runs the class whose file the first argument names. The other arguments are Qt Test's.
int runSuite(QStringList arguments);

} // namespace zhanqi::test

/// In place of QTEST_MAIN.
#define ZHANQI_TEST(Class)                                                                                             \
    const bool kIsAdded##Class = zhanqi::test::addSuite(__FILE__, []() -> QObject* { return new (Class); });
