#include "app/cli/standard_stream.h"

#include <QFile>

std::unique_ptr<QIODevice> zhanqi::cli::openStandardStream(std::FILE* stream) {
    auto file = std::make_unique<QFile>();
    return file->open(stream, QIODevice::WriteOnly) ? std::move(file) : nullptr;
}
