#pragma once

#include "core/storage/preferences.h"

#include <QDir>

namespace zhanqi {

/// The people who share a data folder. The first, whose id is empty, has the folder itself, and each other one a folder
/// below it that is laid out alike. Whatever writes throws Refusal.
class Profiles {
public:
    struct Profile {
        QString id;
        /// May be empty.
        QString name;
    };

    explicit Profiles(const QDir& dataFolder) : root_(dataFolder) {}

    const QDir& root() const { return root_; }
    QDir folderOf(const QString& id) const;
    /// Those of all but that profile.
    std::vector<QDir> otherFolders(const QString& id) const;
    /// The first, and then the others by name.
    std::vector<Profile> all() const;
    /// The one to open.
    QString chosen() const;
    void choose(const QString& id) const;
    /// Returns its id. It takes its language and look from `like`.
    QString add(const QString& name, Preferences& like) const;
    /// With all that it has. Requires one that is not the first.
    void remove(const QString& id) const;

private:
    QStringList otherIds() const;

    QDir root_;
};

} // namespace zhanqi
