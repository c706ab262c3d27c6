#include "core/engines/engine_process.h"

#include "core/game/reason.h"

#include <QFileInfo>
#include <QScopeGuard>
#include <QThread>

#include <thread>

#ifdef Q_OS_UNIX
#include <csignal>
#include <unistd.h>
#endif

namespace zhanqi {
namespace {

constexpr int kPollMilliseconds = 10;
constexpr int kFarewellMilliseconds = 100;
/// Some engines print their move just before they start listening again, and drop what they are sent in between.
constexpr std::chrono::milliseconds kBreather(25);
constexpr qsizetype kMostOutputPerReply = qsizetype{1} << 20;

auto borrow(QProcess& process) {
    process.moveToThread(QThread::currentThread());
    return qScopeGuard([&process] { process.moveToThread(nullptr); });
}

} // namespace

EngineProcess::EngineProcess(const QString& program) {
    const QFileInfo file(program);
    process_.setWorkingDirectory(file.absolutePath());
    process_.setStandardErrorFile(QProcess::nullDevice());
#ifdef Q_OS_UNIX
    // In a group of its own, so that a wrapper script's children can be stopped with it.
    process_.setChildProcessModifier([] { setpgid(0, 0); });
#endif
    process_.start(file.absoluteFilePath(), {});
    if (!process_.waitForStarted()) {
        throw Refusal(Code::EngineWontStart, {process_.errorString().toStdString()});
    }
    process_.moveToThread(nullptr);
}

EngineProcess::~EngineProcess() {
    process_.moveToThread(QThread::currentThread());
    if (process_.state() == QProcess::NotRunning) {
        return;
    }
    process_.write("END\n");
    process_.closeReadChannel(QProcess::StandardOutput);
    if (!process_.waitForFinished(kFarewellMilliseconds) && process_.processId() > 0) {
#ifdef Q_OS_UNIX
        killpg(static_cast<pid_t>(process_.processId()), SIGKILL);
#endif
        process_.kill();
        process_.waitForFinished();
    }
}

std::optional<QString> EngineProcess::ask(const QStringList& lines, const QString& expected,
                                          std::chrono::milliseconds patience, const std::stop_token& stop) {
    const auto borrowed = borrow(process_);
    const QRegularExpression pattern(QRegularExpression::anchoredPattern(expected));
    std::this_thread::sleep_until(lastMove_ + kBreather);
    const QDeadlineTimer deadline(patience);
    // Whatever it said since its last reply is no answer to this question.
    process_.waitForReadyRead(0);
    process_.readAll();
    unread_.clear();
    process_.write(lines.join('\n').toLatin1() + '\n');
    for (qsizetype received = 0; !stop.stop_requested();) {
        process_.waitForReadyRead(kPollMilliseconds);
        const QByteArray fresh = process_.readAll().replace('\r', '\n');
        unread_ += fresh;
        if (auto reply = takeReply(pattern)) {
            lastMove_ = *reply == "OK" ? lastMove_ : std::chrono::steady_clock::now();
            return reply;
        }
        received += fresh.size();
        if (received > kMostOutputPerReply) {
            throw Refusal(Code::EngineFlooded);
        }
        if (process_.state() == QProcess::NotRunning) {
            throw Refusal(Code::EngineDied);
        }
        if (deadline.hasExpired()) {
            throw Refusal(Code::EngineHung,
                          {QString::number(static_cast<double>(patience.count()) / 1000).toStdString()});
        }
    }
    return std::nullopt;
}

std::optional<QString> EngineProcess::takeReply(const QRegularExpression& expected) {
    static const QRegularExpression controls(R"(\x1B\[[0-9;]*[A-Za-z]|[\x00-\x1F\x7F])");
    QByteArrayList lines = unread_.split('\n');
    unread_ = lines.takeLast();
    for (const QByteArray& bytes : lines) {
        const QString line = QString::fromUtf8(bytes).replace(controls, " ").simplified();
        if (expected.match(line.toUpper()).hasMatch()) {
            return line.toUpper();
        }
        if (line.startsWith("ERROR", Qt::CaseInsensitive)) {
            throw Refusal(Code::EngineRefused, {line.toStdString()});
        }
    }
    return std::nullopt;
}

} // namespace zhanqi
