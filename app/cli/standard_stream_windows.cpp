#include "app/cli/standard_stream.h"

#include <QStringDecoder>

#include <io.h>
#include <qt_windows.h>

namespace zhanqi::cli {
namespace {

class StandardStream : public QIODevice {
public:
    explicit StandardStream(HANDLE handle) : handle_(handle) { QIODevice::open(WriteOnly | Unbuffered); }

    bool isSequential() const override { return true; }

private:
    qint64 readData(char* /*data*/, qint64 /*size*/) override { return -1; }

    qint64 writeData(const char* data, qint64 size) override {
        DWORD written = 0;
        if (DWORD mode = 0; !GetConsoleMode(handle_, &mode)) {
            return WriteFile(handle_, data, static_cast<DWORD>(size), &written, nullptr) ? qint64{written} : -1;
        }
        const QString text = decoder_(QByteArrayView(data, size));
        return WriteConsoleW(handle_, text.utf16(), static_cast<DWORD>(text.size()), &written, nullptr) ? size : -1;
    }

    HANDLE handle_;
    QStringDecoder decoder_{QStringDecoder::Utf8};
};

} // namespace

std::unique_ptr<QIODevice> openStandardStream(std::FILE* stream) {
    return std::make_unique<StandardStream>(reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream))));
}

} // namespace zhanqi::cli
