#pragma once

#include <QDeadlineTimer>
#include <QProcess>
#include <QRegularExpression>

#include <stop_token>

namespace zhanqi {

/// A running engine, spoken to in lines. It belongs to no thread between calls, so any one thread at a time may use it.
class EngineProcess {
public:
    /// Throws Refusal.
    explicit EngineProcess(const QString& program);
    /// Sends END, and kills the engine if it lingers.
    ~EngineProcess();

    /// Sends the lines, and returns the first reply that matches `expected` as a whole, in upper case; other output is
    /// passed over. Nothing if a stop is requested. Throws Refusal if the engine refuses, hangs, dies or floods.
    std::optional<QString> ask(const QStringList& lines, const QString& expected, std::chrono::milliseconds patience,
                               const std::stop_token& stop);

private:
    std::optional<QString> takeReply(const QRegularExpression& expected);

    QProcess process_;
    QByteArray unread_;
    std::chrono::steady_clock::time_point lastMove_;
};

} // namespace zhanqi
