// A Gomocup engine that misbehaves as the end of its file name says. Beside itself it logs what it is sent in
// NAME.log, and holds NAME.lock for as long as it lives. A child of its own holds NAME.child.

#include <QCoreApplication>
#include <QFileInfo>
#include <QLockFile>
#include <QMap>
#include <QProcess>
#include <QThread>

#include <cstdio>

#ifdef Q_OS_WIN
#include <fcntl.h>
#include <io.h>
#endif

namespace {

constexpr int kLingerSeconds = 600;

class MockEngine {
public:
    explicit MockEngine(const QString& program)
        : program_(program), flaw_(QFileInfo(program).baseName().section('-', -1)) {}

    int run() {
        if (!input_.open(stdin, QFile::ReadOnly | QFile::Unbuffered) ||
            !output_.open(fileno(stdout), QFile::WriteOnly | QFile::Unbuffered) ||
            !log_.open(QFile::Append | QFile::Unbuffered)) {
            return 1;
        }
        output_.write("\033[1mMock engine 1.0, (c) 1,2\033[0m\r\n");
        for (QByteArray line = input_.readLine(); !line.isEmpty(); line = input_.readLine()) {
            log_.write(line);
            // A line that does not end in CR LF is not heard.
            if (line.endsWith("\r\n")) {
                answer(line.chopped(2));
            }
        }
        // Like many real engines, it ignores both END and the end of input.
        QThread::sleep(kLingerSeconds);
        return 0;
    }

private:
    void answer(const QByteArray& line) {
        if (line.startsWith("START")) {
            output_.write(flaw_ == "refuses" ? "ERROR bad size\n" : "ok\r");
        } else if (line == "RESTART" && flaw_ != "norestart") {
            output_.write("OK\n");
        } else if (line == "SWAP2BOARD" && flaw_ == "noswap") {
            output_.write("UNKNOWN command\n");
        } else if (line.startsWith("PLAY ")) {
            QThread::msleep(200);
            output_.write(line.mid(5) + '\n');
        } else if (line == "BEGIN" || line == "DONE" || line.startsWith("TURN")) {
            move();
        }
    }

    void move() {
        const QByteArray column = QByteArray::number(moves_++);
        if (flaw_ == "hangs") {
            QProcess child;
            child.start(program_, {"child"});
            child.waitForFinished(-1);
        } else if (flaw_ == "dies") {
            std::_Exit(3);
        } else if (flaw_ == "floods") {
            while (output_.write(QByteArray("MESSAGE thinking\n").repeated(100)) > 0) {
            }
        } else {
            const QMap<QString, QByteArray> replies{{"suggests", "SUGGEST " + column + ",0\n"},
                                                    {"unknowing", "UNKNOWN command\n"},
                                                    {"offboard", "99,99\n"},
                                                    {"repeats", "7,7\n"},
                                                    {"addstwo", "0,0 1,0\n"}};
            output_.write(replies.value(flaw_, "MESSAGE 3,3\n\a " + column + " , 0 \r\n"));
        }
    }

    QString program_;
    QString flaw_;
    QFile input_;
    QFile output_;
    QFile log_{program_ + ".log"};
    int moves_ = 0;
};

} // namespace

int main(int argc, char* argv[]) {
#ifdef Q_OS_WIN
    _setmode(fileno(stdin), _O_BINARY);
    _setmode(fileno(stdout), _O_BINARY);
#endif
    const QCoreApplication application(argc, argv);
    const QString program = QCoreApplication::applicationFilePath();
    const bool isChild = argc > 1;
    QLockFile lock(program + (isChild ? ".child" : ".lock"));
    lock.tryLock();
    if (isChild) {
        QThread::sleep(kLingerSeconds);
        return 0;
    }
    return MockEngine(program).run();
}
