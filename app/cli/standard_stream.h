#pragma once

#include <QIODevice>

#include <cstdio>
#include <memory>

namespace zhanqi::cli {

/// stdout or stderr as a device that takes UTF-8. A file or a pipe gets those bytes on every system. A Windows console
/// gets the characters, whatever its code page.
std::unique_ptr<QIODevice> openStandardStream(std::FILE* stream);

} // namespace zhanqi::cli
