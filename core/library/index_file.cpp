#include "core/library/index_file.h"

#include "core/library/library_index.h"

#include <QCryptographicHash>
#include <QStandardPaths>

#include <list>
#include <mutex>

namespace zhanqi {
namespace {

/// What this run has met with one folder's index.
struct IndexState {
    int failures = 0;
    /// Set once it is in memory.
    std::optional<Reason> notice;
};

std::mutex statesMutex;
/// By the index's path.
std::map<QString, IndexState> indexStates;

IndexState stateOf(const QString& path) {
    const std::scoped_lock lock(statesMutex);
    return indexStates[path];
}

QString memoryName(const QString& path) {
    return QFileInfo(path).baseName();
}

bool removeIndex(const QString& path) {
    for (const char* suffix : {"-wal", "-shm", ""}) {
        QFile::remove(path + suffix);
    }
    return !QFile::exists(path);
}

/// Nothing says that a data folder has gone, so its index goes once it has long been left as it is.
void makeRoomFor(const QString& path) {
    constexpr int kDaysKept = 90;
    const QDir cache = QFileInfo(path).dir();
    cache.mkpath(".");
    for (const QFileInfo& other : cache.entryInfoList({"library-*.sqlite"}, QDir::Files)) {
        if (other.lastModified().daysTo(QDateTime::currentDateTime()) > kDaysKept) {
            removeIndex(other.filePath());
        }
    }
}

/// `met` is the state in which the index failed. Another thread may have dealt with that since.
IndexState replaceIndex(const QString& path, const IndexState& met, const Reason& cause) {
    constexpr int kMostFailures = 3;
    const std::scoped_lock lock(statesMutex);
    IndexState& state = indexStates[path];
    if (state.failures != met.failures) {
        return state;
    }
    ++state.failures;
    if (cause.code != Code::IndexDamaged || !removeIndex(path) || state.failures == kMostFailures) {
        // Never closed, since the memory goes with its last connection.
        static auto* const kept = new std::list<Database>;
        createTables(kept->emplace_back(memoryName(path), Database::Storage::Memory));
        state.notice =
            Reason(Code::IndexInMemory)
                .because({Code::IndexNotWritable, {QDir::toNativeSeparators(QFileInfo(path).path()).toStdString()}});
    }
    return state;
}

} // namespace

QString indexPathOf(const QDir& dataFolder) {
    constexpr int kDigits = 16;
    dataFolder.mkpath(".");
    const QString folder = dataFolder.exists() ? dataFolder.canonicalPath() : dataFolder.absolutePath();
    // SQLite's log is safe for the programs of one computer, and a home folder may be shared by several.
    const QByteArray owner = (QSysInfo::machineHostName() + '\n' + folder).toUtf8();
    return QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/zhanqi/library-" +
           QCryptographicHash::hash(owner, QCryptographicHash::Sha256).toHex().left(kDigits) + ".sqlite";
}

void withIndex(const QDir& dataFolder, IndexUse use, const std::function<void(Database&)>& work) {
    const QString path = indexPathOf(dataFolder);
    for (IndexState state = stateOf(path);;) {
        try {
            if (!state.notice && !QFile::exists(path)) {
                makeRoomFor(path);
            }
            Database index(state.notice ? memoryName(path) : path,
                           state.notice ? Database::Storage::Memory : Database::Storage::File);
            if (!state.notice) {
                createTables(index);
                index.execute("PRAGMA synchronous = NORMAL");
                // A search maps up to 2 GiB, and an import caches up to 64 MiB.
                index.execute(use == IndexUse::Reading ? "PRAGMA mmap_size = 2147483648"
                                                       : "PRAGMA cache_size = -65536");
            }
            return work(index);
        } catch (const Refusal& refusal) {
            const Reason& cause = refusal.reason();
            if (cause.code != Code::IndexDamaged && cause.code != Code::IndexNotWritable) {
                throw;
            }
            if (state.notice) {
                throw Refusal(Code::OutOfMemory);
            }
            state = replaceIndex(path, state, cause);
            if (use == IndexUse::Reading) {
                throw Refusal(state.notice.value_or(cause));
            }
        }
    }
}

bool callsForUpdate(const Reason& reason) {
    return reason.code == Code::IndexDamaged || reason.code == Code::IndexInMemory;
}

bool isIndexFault(const Reason& reason) {
    return callsForUpdate(reason) || reason.code == Code::IndexNotWritable || reason.code == Code::IndexFailed;
}

std::optional<Reason> indexNotice(const QDir& dataFolder) {
    return stateOf(indexPathOf(dataFolder)).notice;
}

} // namespace zhanqi
