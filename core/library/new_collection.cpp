#include "core/library/new_collection.h"

#include "core/formats/bytes.h"
#include "core/library/stored_collection.h"

namespace zhanqi {

NewCollection::NewCollection(const Library& library, Database& index, QString title)
    : library_(library), index_(index), id_(freshCollectionId()), title_(std::move(title)),
      file_(library.folder().filePath(collectionFile(id_))), writer_(index, collectionFile(id_), id_) {
    if (!library.folder().mkpath("collections") || !file_.open(QIODevice::WriteOnly)) {
        throw Refusal(Code::DataFolderNotWritable);
    }
    writeOrRefuse(file_, collectionHeader(title_));
}

bool NewCollection::has(const QString& path) {
    return index_
        .value("SELECT 1 FROM paths CROSS JOIN copies ON game = paths.id WHERE path = ? AND source = ?",
               {path, writer_.source()})
        .isValid();
}

bool NewCollection::add(const QByteArray& match, IndexEntry entry, const QStringList& tags) {
    std::vector<SameGame> same = findSameGames(index_, entry);
    // One game has one correction.
    std::erase_if(same, [&](const SameGame& game) { return !game.isExact && has(game.place.path); });
    const bool isKnown = !same.empty();
    GameCopy copy = isKnown ? same.front().place : GameCopy{pathOfNewGame(entry.fingerprints.whole), 0};
    if (!tags.isEmpty()) {
        tags_[copy.path] += tags;
    }
    if (isKnown && has(copy.path)) {
        return false;
    }
    repeatsAnImport_ = repeatsAnImport_ && std::ranges::any_of(same, [&](const SameGame& game) {
                           return game.isExact && !game.title.isEmpty() && game.title == title_;
                       });
    const QByteArray line = storedLine(match, copy.path, copy.rank);
    copy.offset = file_.pos();
    copy.size = line.size() - 1;
    writer_.add(std::move(entry), copy);
    writeOrRefuse(file_, line);
    return !isKnown;
}

QString NewCollection::finish() {
    // First, so that no game is ever there without them.
    library_.tags().add(tags_);
    if (repeatsAnImport_) {
        dropSource(index_, collectionFile(id_));
        return {};
    }
    writer_.flush();
    commitOrRefuse(file_);
    writer_.finish(stampOf(QFileInfo(file_.fileName())), title_);
    return id_;
}

} // namespace zhanqi
