#include "core/library/match_folder.h"

#include "core/formats/files.h"
#include "core/formats/fingerprints.h"
#include "core/formats/match_json.h"

namespace zhanqi {
namespace {

/// A file is named after what it held when it was added, and may have been edited since. A review or a later filing
/// does not make it another match.
bool holdsMatch(const QString& path, const MatchRecord& record) {
    try {
        MatchRecord held = readMatch(path);
        MatchRecord sought = record;
        held.match.review.clear();
        sought.match.review.clear();
        held.fileDate = sought.fileDate;
        return !held.damage && matchBytes(held) == matchBytes(sought);
    } catch (const Refusal&) {
        return false;
    }
}

} // namespace

QString MatchFolder::add(const MatchRecord& record) const {
    // First, since it refuses a tree that is too large.
    const QByteArray bytes = matchBytes(record);
    const QString name = fingerprintText(fingerprintsOf(record).whole);
    for (int number = 1;; ++number) {
        QString path = pathOf(name + (number == 1 ? "" : '-' + QString::number(number)) + ".zqm");
        if (!QFile::exists(path)) {
            writeBytesInFolder(path, bytes);
            return path;
        }
        if (holdsMatch(path, record)) {
            return path;
        }
    }
}

} // namespace zhanqi
