#include "core/formats/losses.h"

#include "core/formats/files.h"

#include <QFileInfo>

namespace zhanqi {

Losses lossesInWriting(const QString& path, const MatchRecord& record) {
    const QString extension = extensionOf(path);
    return writableExtensions(record.game(), true).contains(extension)
               ? pluginOf(record.game()).lossesIn(extension, record)
               : Losses();
}

Losses lossesInWriting(const QString& path, const FormationRecord& record) {
    const bool isForeign = extensionOf(path) != "zqf";
    Losses lost;
    if (isForeign && (!record.notes.isEmpty() || !record.tags.isEmpty())) {
        lost.emplace_back(Loss::FormationNotes);
    }
    if (isForeign && !record.extras.isEmpty()) {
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
