#pragma once

#include "app/cli/command_line.h"
#include "core/game/player.h"

#include <QCommandLineParser>

namespace zhanqi::cli {

struct Failure {
    ExitStatus status;
    QString message;
};

/// One command's options and operands. A value that is missing or out of range throws a Failure for wrong usage.
class Arguments {
public:
    Arguments(const QStringList& words, const QStringList& optionNames);

    QStringList operands() const { return parser_.positionalArguments(); }
    bool has(const QString& option) const { return parser_.optionNames().contains(option); }
    /// Empty if the option is not given.
    QString text(const QString& option) const { return has(option) ? parser_.value(option) : QString(); }
    void require(const QString& option) const;
    std::optional<qint64> number(const QString& option, qint64 lowest, qint64 highest) const;
    /// One of `choices`, in any letter case; the first if the option is not given.
    std::string choice(const QString& option, const std::vector<std::string>& choices) const;
    /// From --time, --nodes, --threads and --seed. Without a seed, each run gets its own.
    SearchLimits searchLimits() const;

private:
    QCommandLineParser parser_;
};

} // namespace zhanqi::cli
