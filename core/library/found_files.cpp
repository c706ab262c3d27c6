#include "core/library/found_files.h"

#include "core/formats/bytes.h"

#include <QDirIterator>

#include <fstream>

namespace zhanqi {

#ifdef Q_OS_WIN

FoundPath foundPath(const QString& path) {
    return QDir::fromNativeSeparators(path);
}

QString shownPath(const FoundPath& path) {
    return path;
}

FoundPath realPath(const FoundPath& folder) {
    const QFileInfo info(folder);
    return QFileInfo(info.isJunction() ? info.junctionTarget() : folder).canonicalFilePath();
}

void listFolder(const FoundPath& folder, const EntryVisitor& visit) {
    // Qt reports no failure. But a folder that can be read lists "." at least, unless it is a drive.
    QDirIterator entries(folder, QDir::AllEntries | QDir::Hidden | QDir::System);
    if (!entries.hasNext() && !QDir(folder).isRoot()) {
        constexpr int kAccessDenied = 5;
        throw Refusal(Code::CannotRead, {qt_error_string(kAccessDenied).toStdString()});
    }
    while (entries.hasNext()) {
        if (const QFileInfo entry = entries.nextFileInfo(); entry.fileName() != "." && entry.fileName() != "..") {
            // A shortcut is a file like any other.
            visit(entry.filePath(), entry.isDir() && !entry.isShortcut());
        }
    }
}

qint64 changeTime(const FoundPath& file) {
    return QFileInfo(file).lastModified().toSecsSinceEpoch();
}

QByteArray readFoundFile(const FoundPath& file) {
    return readBytes(file);
}

#else

namespace fs = std::filesystem;

FoundPath foundPath(const QString& path) {
    return QFileInfo(path).filesystemFilePath();
}

QString shownPath(const FoundPath& path) {
    return QFileInfo(path).filePath();
}

FoundPath realPath(const FoundPath& folder) {
    std::error_code unknown;
    return fs::canonical(folder, unknown);
}

void listFolder(const FoundPath& folder, const EntryVisitor& visit) {
    std::error_code error;
    for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
         entry.increment(error)) {
        std::error_code unknown;
        visit(entry->path(), entry->is_directory(unknown));
    }
    if (error) {
        throw Refusal(Code::CannotRead, {error.message()});
    }
}

qint64 changeTime(const FoundPath& file) {
    std::error_code error;
    const auto time = std::chrono::file_clock::to_sys(fs::last_write_time(file, error));
    return error ? 0 : std::chrono::floor<std::chrono::seconds>(time).time_since_epoch().count();
}

QByteArray readFoundFile(const FoundPath& file) {
    std::error_code error;
    const std::uintmax_t size = fs::file_size(file, error);
    if (error) {
        throw Refusal(Code::CannotRead, {error.message()});
    }
    if (size > kMaxFileBytes) {
        throw Refusal(Code::FileTooLarge);
    }
    QByteArray bytes(static_cast<qsizetype>(size), Qt::Uninitialized);
    if (!std::ifstream(file, std::ios::binary).read(bytes.data(), bytes.size())) {
        throw Refusal(Code::CannotRead, {std::generic_category().message(errno)});
    }
    return bytes;
}

#endif

} // namespace zhanqi
