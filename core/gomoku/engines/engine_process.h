#pragma once

#include "core/gomoku/engines/process_guard.h"

#include <QDeadlineTimer>
#include <QProcess>
#include <QRegularExpression>

#include <stop_token>

namespace zhanqi::gomoku {

/// A running engine, spoken to in lines. It belongs to no thread between calls, so any one thread at a time may use it.
class EngineProcess {
public:
    /// Throws Refusal.
    explicit EngineProcess(const QString& program);
    /// Sends END, and kills whatever lingers of the engine and its children.
    ~EngineProcess();

    /// Sends the lines, and returns the first reply that matches `expected` as a whole, in upper case; other output is
    /// passed over. Nothing if a stop is requested. Throws Refusal if the engine refuses, hangs, dies or floods.
    std::optional<QString> ask(const QStringList& lines, const QString& expected, std::chrono::milliseconds patience,
                               const std::stop_token& stop);
    /// Has the engine play the point that it suggested. It may repeat the point, and that is then no reply.
    void confirm(const QString& point);
    /// What followed the word MESSAGE in its lines, between the last question and its reply.
    const QStringList& messages() const { return messages_; }

private:
    void send(const QStringList& lines);
    std::optional<QString> takeReply(const QRegularExpression& expected);

    QProcess process_;
    ProcessGuard guard_{process_};
    QByteArray unread_;
    /// The point last confirmed, until the next reply.
    QString echo_;
    /// An UNKNOWN that came since the last question. It may be meant for an INFO, so the wait goes on.
    QString unknown_;
    QStringList messages_;
    std::chrono::steady_clock::time_point lastMove_;
};

} // namespace zhanqi::gomoku
