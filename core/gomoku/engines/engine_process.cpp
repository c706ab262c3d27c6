#include "core/gomoku/engines/engine_process.h"

#include "core/game/reason.h"
#include "core/gomoku/gomoku_code.h"

#include <QFileInfo>
#include <QScopeGuard>
#include <QThread>

#include <thread>

namespace zhanqi::gomoku {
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
    process_.start(file.absoluteFilePath(), {});
    if (!process_.waitForStarted()) {
        guard_.killAll();
        throw Refusal(GomokuCode::EngineWontStart, {process_.errorString().toStdString()});
    }
    process_.moveToThread(nullptr);
}

EngineProcess::~EngineProcess() {
    process_.moveToThread(QThread::currentThread());
    if (process_.state() != QProcess::NotRunning) {
        send({"END"});
        process_.closeReadChannel(QProcess::StandardOutput);
        process_.waitForFinished(kFarewellMilliseconds);
    }
    guard_.killAll();
    process_.kill();
    process_.waitForFinished();
}

void EngineProcess::send(const QStringList& lines) {
    process_.write((lines.join("\r\n") + "\r\n").toLatin1());
}

void EngineProcess::confirm(const QString& point) {
    const auto borrowed = borrow(process_);
    std::this_thread::sleep_until(lastMove_ + kBreather);
    send({"PLAY " + point});
    process_.waitForBytesWritten(kFarewellMilliseconds);
    lastMove_ = std::chrono::steady_clock::now();
    echo_ = point;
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
    unknown_.clear();
    messages_.clear();
    send(lines);
    for (qsizetype received = 0; !stop.stop_requested();) {
        process_.waitForReadyRead(kPollMilliseconds);
        const QByteArray fresh = process_.readAll().replace('\r', '\n');
        unread_ += fresh;
        if (auto reply = takeReply(pattern)) {
            lastMove_ = *reply == "OK" ? lastMove_ : std::chrono::steady_clock::now();
            echo_.clear();
            return reply;
        }
        received += fresh.size();
        if (received > kMostOutputPerReply) {
            throw Refusal(GomokuCode::EngineFlooded);
        }
        if (process_.state() == QProcess::NotRunning) {
            throw Refusal(GomokuCode::EngineDied);
        }
        if (deadline.hasExpired() && !unknown_.isEmpty()) {
            throw Refusal(GomokuCode::EngineRefused, {unknown_.toStdString()});
        }
        if (deadline.hasExpired()) {
            throw Refusal(GomokuCode::EngineHung,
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
        if (expected.match(line.toUpper()).hasMatch() && QString(line).remove(' ') != echo_) {
            return line.toUpper();
        }
        if (line.startsWith("MESSAGE ", Qt::CaseInsensitive)) {
            messages_ += line.section(' ', 1);
        }
        if (line.startsWith("UNKNOWN", Qt::CaseInsensitive)) {
            unknown_ = line;
        }
        if (line.startsWith("ERROR", Qt::CaseInsensitive)) {
            throw Refusal(GomokuCode::EngineRefused, {line.toStdString()});
        }
    }
    return std::nullopt;
}

} // namespace zhanqi::gomoku
