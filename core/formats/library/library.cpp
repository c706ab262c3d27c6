#include "core/formats/library/library.h"

#include "core/formats/bytes.h"
#include "core/formats/collection_file.h"
#include "core/formats/library/index_update.h"
#include "core/formats/library/library_index.h"

#include <QRegularExpression>

namespace zhanqi {
namespace {

/// Overwrites the line with spaces, so that every other game keeps its offset.
void blankLine(const QString& path, qint64 offset) {
    QFile file(path);
    openOrRefuse(file, QIODevice::ReadWrite | QIODevice::ExistingOnly | QIODevice::Unbuffered);
    file.seek(offset);
    const QByteArray line = readCollectionLine(file);
    file.seek(offset);
    writeOrRefuse(file, QByteArray(line.size() - (line.endsWith('\n') ? 1 : 0), ' '));
}

void removeGame(const QDir& folder, Database& index, const QString& path) {
    const std::optional<CollectedGame> game = CollectedGame::at(path);
    if (const QString file = game ? collectionFile(game->collection) : QString(); game && folder.exists(file)) {
        const QString before = stampOf(QFileInfo(folder, file));
        blankLine(folder.filePath(file), game->offset);
        index.execute("UPDATE sources SET stamp = ? WHERE file = ? AND stamp = ?",
                      {stampOf(QFileInfo(folder, file)), file, before});
    }
    deleteFile(folder.filePath(path));
    dropSource(index, path);
    dropGame(index, path);
}

} // namespace

QString collectionFile(const QString& collection) {
    return "collections/" + collection + ".zqc";
}

std::optional<CollectedGame> CollectedGame::at(const QString& path) {
    static const QRegularExpression form(R"(^collections/([^/]+)-(\d+)\.zqm$)");
    const QRegularExpressionMatch parts = form.match(path);
    return parts.hasMatch() ? std::optional(CollectedGame{parts.captured(1), parts.captured(2).toLongLong()})
                            : std::nullopt;
}

QString CollectedGame::path() const {
    return "collections/" + collection + '-' + QString::number(offset) + ".zqm";
}

bool Library::holds(const QString& absolutePath) const {
    const QFileInfo parent(QFileInfo(absolutePath).path());
    return !absolutePath.isEmpty() && parent.exists() &&
           (parent == QFileInfo(folder_, "matches") || parent == QFileInfo(folder_, "collections"));
}

Source Library::read(const QString& path) const {
    if (CollectedGame::at(path) && !folder_.exists(path)) {
        return readAsImported(path);
    }
    return {QFileInfo(path).fileName(), readBytes(folder_.filePath(path))};
}

Source Library::readAsImported(const QString& path) const {
    const std::optional<CollectedGame> game = CollectedGame::at(path);
    QFile file(folder_.filePath(collectionFile(game.value().collection)));
    openOrRefuse(file, QIODevice::ReadOnly);
    file.seek(game->offset);
    const QByteArray line = readCollectionLine(file);
    if (line.trimmed().isEmpty()) {
        throw Refusal(Code::FileMissing);
    }
    return {QFileInfo(path).fileName(), line};
}

std::vector<FileProblem> Library::update(const Progress& progress) const {
    std::vector<FileProblem> problems;
    const auto work = [&](Database& index) { problems = updateIndex(*this, index, progress); };
    try {
        withIndex(folder_, IndexUse::Writing, work);
    } catch (const Refusal& refusal) {
        if (refusal.reason().code != Code::IndexDamaged) {
            throw;
        }
        withIndex(folder_, IndexUse::Writing, work);
    }
    return problems;
}

std::vector<FileProblem> Library::remove(const QStringList& paths, const Progress& progress) const {
    std::vector<FileProblem> problems;
    QStringList removed;
    withIndex(folder_, IndexUse::Writing, [&](Database& index) {
        index.inTransaction(progress, [&] {
            for (qsizetype at = 0; at < paths.size() && !progress.stop.stop_requested(); ++at) {
                try {
                    removeGame(folder_, index, paths[at]);
                    removed += paths[at];
                } catch (const Refusal& refusal) {
                    if (refusal.reason().code == Code::IndexDamaged) {
                        throw;
                    }
                    problems.push_back({folder_.filePath(paths[at]), refusal.reason()});
                }
                Progress{progress.report}.reach(at, paths.size());
            }
        });
    });
    tags().forget(removed);
    return problems;
}

void Library::removeCollection(const QString& collection, const Progress& progress) const {
    const auto isOfIt = [&](const QString& path) {
        return CollectedGame::at(path).value_or(CollectedGame()).collection == collection;
    };
    withIndex(folder_, IndexUse::Writing, [&](Database& index) {
        index.inTransaction(progress, [&] {
            QStringList files{collectionFile(collection)};
            for (const QString& name : QDir(folder_.filePath("collections")).entryList(QDir::Files)) {
                if (isOfIt("collections/" + name)) {
                    files += "collections/" + name;
                }
            }
            for (const QString& file : files) {
                deleteFile(folder_.filePath(file));
                dropSource(index, file);
            }
        });
    });
    QStringList tagged = tags().byGame().keys();
    tagged.removeIf(std::not_fn(isOfIt));
    tags().forget(tagged);
}

} // namespace zhanqi
