#include "core/storage/profiles.h"

#include "core/formats/bytes.h"
#include "core/storage/save_slot.h"
#include "core/storage/shared_settings.h"

#include <QUuid>

namespace zhanqi {
namespace {

/// A backup leaves it out.
constexpr auto kChosenProfile = "profiles/chosen.cache";

} // namespace

QDir Profiles::folderOf(const QString& id) const {
    return id.isEmpty() ? root_ : QDir(root_.filePath("profiles/" + id));
}

QStringList Profiles::otherIds() const {
    return QDir(root_.filePath("profiles")).entryList(QDir::Dirs | QDir::NoDotAndDotDot);
}

std::vector<QDir> Profiles::otherFolders(const QString& id) const {
    std::vector<QDir> folders;
    for (const QString& other : QStringList{QString()} + otherIds()) {
        if (other != id) {
            folders.push_back(folderOf(other));
        }
    }
    return folders;
}

std::vector<Profiles::Profile> Profiles::all() const {
    std::vector<Profile> found;
    for (const QString& id : QStringList{QString()} + otherIds()) {
        found.push_back({id, Preferences(folderOf(id).filePath("settings.ini")).playerName()});
    }
    std::stable_sort(found.begin() + 1, found.end(), [](const Profile& one, const Profile& other) {
        return QString::localeAwareCompare(one.name, other.name) < 0;
    });
    return found;
}

QString Profiles::chosen() const {
    QFile file(root_.filePath(kChosenProfile));
    const QString id = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readLine(256)) : QString();
    return otherIds().contains(id) ? id : QString();
}

void Profiles::choose(const QString& id) const {
    writeBytesInFolder(root_.filePath(kChosenProfile), id.toUtf8());
}

QString Profiles::add(const QString& name, Preferences& like) const {
    // Unlike that of any profile which a backup may bring from another computer.
    QString id = QUuid::createUuid().toString(QUuid::Id128).right(10);
    Preferences fresh(folderOf(id).filePath("settings.ini"));
    fresh.setPlayerName(name);
    fresh.setLanguage(like.language());
    fresh.setDark(like.isDark());
    fresh.setMuted(like.isMuted());
    fresh.settings().setValue("window/main", like.settings().value("window/main"));
    synchroniseOrRefuse(fresh.settings());
    return id;
}

void Profiles::remove(const QString& id) const {
    if (!SaveSlot::busyNumbers(folderOf(id)).empty()) {
        throw Refusal(Code::ProfileInUse);
    }
    if (!otherIds().contains(id) || !folderOf(id).removeRecursively()) {
        throw Refusal(Code::DataFolderNotWritable);
    }
}

} // namespace zhanqi
