#pragma once

#include <QTextStream>

namespace zhanqi::cli {

struct Console {
    QTextStream& out;
    QTextStream& err;
};

enum ExitStatus { Success = 0, BadInput = 1, WrongUsage = 2 };

/// Runs `zhanqi-cli` with these arguments, the program's name not included.
ExitStatus run(const QStringList& arguments, const Console& console);

} // namespace zhanqi::cli
