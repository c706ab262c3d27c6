#pragma once

#include <QDir>
#include <QLockFile>

namespace zhanqi {

/// The files of work in progress that belong to one running copy of the program, so that two copies never write the
/// same one. A copy takes a desk that was left with work on it if there is one, and else the first that is free.
class Desk {
public:
    explicit Desk(const QDir& folder);

    /// Another copy was running when this one started.
    bool hasCompany() const { return hasCompany_; }
    bool isWritable() const { return lock_ != nullptr; }
    QString runningGamePath() const { return pathOf("current", number_) + ".zqm"; }
    /// A folder for edits that have not been saved.
    QString draftsPath() const { return pathOf("unsaved", number_); }

private:
    QString pathOf(const QString& name, int number) const;

    QDir folder_;
    int number_ = 1;
    bool hasCompany_ = false;
    std::unique_ptr<QLockFile> lock_;
};

} // namespace zhanqi
