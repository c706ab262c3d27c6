#include "core/library/copy_reader.h"

#include "core/formats/bytes.h"

namespace zhanqi {

Source CopyReader::read(const QString& path) {
    if (folder_.exists(path)) {
        return {QFileInfo(path).fileName(), readBytes(folder_.filePath(path))};
    }
    GameCopy copy{path};
    qint64 source = 0;
    index_.forEachRow(
        "SELECT source, offset, size FROM paths JOIN copies ON game = paths.id WHERE path = ? AND size > 0 "
        "ORDER BY rank DESC LIMIT 1",
        {path}, [&](const QSqlQuery& row) {
            source = row.value(0).toLongLong();
            copy.offset = row.value(1).toLongLong();
            copy.size = row.value(2).toLongLong();
        });
    if (copy.size == 0) {
        throw Refusal(Code::FileMissing);
    }
    return collection(source).read(copy);
}

StoredCollection& CopyReader::collection(qint64 source) {
    // Well within any system's limit on open files.
    constexpr std::size_t kMostOpen = 64;
    if (!open_.contains(source)) {
        const QString file = index_.value("SELECT file FROM sources WHERE id = ?", {source}).toString();
        if (index_.value("SELECT stamp FROM sources WHERE id = ?", {source}) != stampOf(QFileInfo(folder_, file))) {
            throw Refusal(Code::ChangedElsewhere);
        }
        if (open_.size() == kMostOpen) {
            open_.clear();
        }
        open_.try_emplace(source, folder_, file);
    }
    return open_.at(source);
}

} // namespace zhanqi
