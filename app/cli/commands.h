#pragma once

#include "app/cli/arguments.h"

/// Each command throws Failure.
namespace zhanqi::cli {

ExitStatus check(const Arguments& arguments, const Console& console);
ExitStatus moves(const Arguments& arguments, const Console& console);
ExitStatus show(const Arguments& arguments, const Console& console);
ExitStatus think(const Arguments& arguments, const Console& console);
ExitStatus analyse(const Arguments& arguments, const Console& console);
ExitStatus beliefs(const Arguments& arguments, const Console& console);
ExitStatus review(const Arguments& arguments, const Console& console);
ExitStatus convert(const Arguments& arguments, const Console& console);
ExitStatus import(const Arguments& arguments, const Console& console);
ExitStatus search(const Arguments& arguments, const Console& console);
ExitStatus explore(const Arguments& arguments, const Console& console);
ExitStatus backup(const Arguments& arguments, const Console& console);
ExitStatus restore(const Arguments& arguments, const Console& console);
ExitStatus match(const Arguments& arguments, const Console& console);
ExitStatus bench(const Arguments& arguments, const Console& console);

} // namespace zhanqi::cli
