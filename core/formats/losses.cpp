#include "core/formats/losses.h"

#include "core/formats/files.h"
#include "core/formats/gomoku/capacity.h"

#include <QFileInfo>

namespace zhanqi {

Losses lossesInWriting(const QString& path, const MatchRecord& record) {
    const QString extension = extensionOf(path);
    return writableExtensions(record.game(), true).contains(extension) ? gomoku::lossesIn(extension, record) : Losses();
}

Losses lossesInWriting(const QString& path, const FormationRecord& record) {
    // The name of a .jql is that of its file, which the user has just chosen.
    Losses lost;
    if (extensionOf(path) == "jql" && (!record.notes.isEmpty() || !record.tags.isEmpty())) {
        lost.emplace_back(Loss::FormationNotes);
    }
    if (extensionOf(path) == "jql" && !record.extras.isEmpty()) {
        lost.emplace_back(Loss::UnknownKeys);
    }
    return lost;
}

void requireOriginalSurvives(const QString& readFrom, const QString& writeTo, const MatchRecord& record) {
    if (!QFile::exists(readFrom) || QFileInfo(readFrom) != QFileInfo(writeTo)) {
        return;
    }
    if (record.gamesInFile > 1 || record.damage || !record.warnings.empty() ||
        !lossesInWriting(writeTo, record).empty()) {
        throw Refusal(Code::WouldOverwriteSource);
    }
}

} // namespace zhanqi
