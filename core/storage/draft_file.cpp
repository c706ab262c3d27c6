#include "core/storage/draft_file.h"

#include "core/formats/bytes.h"

#include <QFile>
#include <QFileInfo>
#include <QUuid>

namespace zhanqi {

DraftFile DraftFile::create(const QDir& dataFolder) {
    DraftFile file(dataFolder.filePath("unsaved/" + QUuid::createUuid().toString(QUuid::Id128)));
    if (file.lock_.state() != OwnerLock::State::Held) {
        throw Refusal(Code::DataFolderNotWritable);
    }
    return file;
}

std::vector<DraftFile> DraftFile::takeAbandoned(const QDir& dataFolder) {
    QStringList stems;
    // In format version 1 a second copy had a folder of its own, unsaved-2.
    for (const QFileInfo& folder : dataFolder.entryInfoList({"unsaved*"}, QDir::Dirs)) {
        for (const QFileInfo& file :
             QDir(folder.filePath()).entryInfoList({"*.zqd*", "*.base*"}, QDir::Files, QDir::Time | QDir::Reversed)) {
            stems += file.dir().filePath(file.baseName());
        }
    }
    stems.removeDuplicates();
    std::vector<DraftFile> abandoned;
    for (const QString& stem : stems) {
        DraftFile file(stem);
        if (file.lock_.state() == OwnerLock::State::Busy) {
            continue;
        }
        if (QFile::exists(file.textPath())) {
            abandoned.push_back(std::move(file));
        } else {
            file.removeLeftovers();
        }
    }
    return abandoned;
}

Draft DraftFile::read() const {
    return {readBytes(textPath()), QFile::exists(basePath()) ? readBytes(basePath()) : QByteArray()};
}

void DraftFile::remove() const {
    deleteFile(textPath());
    removeLeftovers();
}

/// The base, and the temporary file of any write that a kill cut short. They mean nothing without the text.
void DraftFile::removeLeftovers() const {
    const QFileInfo stem(stem_);
    for (const QFileInfo& file :
         stem.dir().entryInfoList({stem.fileName() + ".zqd.*", stem.fileName() + ".base*"}, QDir::Files)) {
        QFile::remove(file.filePath());
    }
}

} // namespace zhanqi
