#include "tests/fuzz/readers.h"

#include <cstdint>
#include <cstdlib>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    // Not copied, so that reading past the end is caught.
    const QByteArray bytes = QByteArray::fromRawData(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size));
    if (!zhanqi::fuzz::survives(ZHANQI_READER, bytes)) {
        std::abort();
    }
    return 0;
}
