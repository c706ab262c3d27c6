#include "core/library/import_sources.h"

#include "core/formats/files.h"

#include <QFileInfo>

namespace zhanqi {
namespace {

void sortFoundFile(const FoundPath& file, ImportSources& sources) {
    const QString path = shownPath(file);
    if (isAppleDouble(path)) {
        return;
    }
    if (mayHoldMatches(path)) {
        sources.files.insert(file);
    } else if (isUnreadKind(path) && !path.endsWith("/Thumbs.db")) {
        sources.problems.push_back({path, unreadKind(path)});
    } else {
        ++sources.otherFiles;
    }
}

} // namespace

ImportSources findImportSources(const QStringList& paths, const Progress& progress) {
    ImportSources sources;
    std::vector<FoundPath> pending;
    for (const QString& path : paths) {
        if (const QFileInfo info(path); info.isDir()) {
            pending.push_back(foundPath(path));
        } else if (!info.exists() && path.contains(QChar::ReplacementCharacter)) {
            sources.problems.push_back({path, Code::NameNotDecoded});
        } else if (!isAppleDouble(path)) {
            sources.files.insert(foundPath(path));
        }
    }
    for (std::set<FoundPath> searched; !pending.empty();) {
        const FoundPath folder = std::move(pending.back());
        pending.pop_back();
        if (const FoundPath real = realPath(folder); real != FoundPath() && !searched.insert(real).second) {
            continue;
        }
        try {
            listFolder(folder, [&](const FoundPath& entry, bool isFolder) {
                progress.heedStop();
                isFolder ? pending.push_back(entry) : sortFoundFile(entry, sources);
            });
        } catch (const Refusal& refusal) {
            sources.problems.push_back({shownPath(folder), refusal.reason()});
        }
    }
    return sources;
}

bool isAppleDouble(const QString& path) {
    return QFileInfo(path).fileName().startsWith("._");
}

} // namespace zhanqi
