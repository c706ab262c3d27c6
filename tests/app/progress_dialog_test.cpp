#include "core/gomoku/gomoku_code.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "views/prompts/progress_dialog.h"

#include <QApplication>
#include <QProgressBar>
#include <QPushButton>
#include <QThread>
#include <QTimer>

using namespace zhanqi;
using namespace zhanqi::test;

class ProgressDialogTest : public QObject {
    Q_OBJECT

private slots:
    void anyExceptionInWorkThatIsWaitedForBecomesARefusal() {
        const auto work = [](const Progress& /*progress*/) { throw std::bad_alloc(); };
        QCOMPARE(refusalOf([&] { runWithProgress(nullptr, {}, work); }), Code::OutOfMemory);
    }

    void longWorkRunsOffTheWindowsThreadUntilItIsCancelled() {
        QTimer user;
        user.callOnTimeout([] {
            const QWidget* dialog = QApplication::activeModalWidget();
            if (dialog != nullptr && dialog->findChild<QProgressBar*>()->value() == 250) {
                dialog->findChild<QPushButton*>()->click();
            }
        });
        user.start(5);
        QVERIFY(!runWithProgress(nullptr, "Working", [](const Progress& progress) {
            for (;; QThread::msleep(1)) {
                progress.reach(1, 4);
            }
        }));
    }

    void refusalComesBackToTheCaller() {
        QCOMPARE(refusalOf([] {
                     runWithProgress(nullptr, "Working",
                                     [](const Progress& /*progress*/) { throw Refusal(Code::NoMoves); });
                 }),
                 Code::NoMoves);
    }
};

ZHANQI_TEST(ProgressDialogTest)
#include "progress_dialog_test.moc"
