#pragma once

#include "core/session/background_job.h"
#include "core/storage/draft_file.h"
#include "views/panels/page.h"

#include <QTimer>

namespace zhanqi {

/// Keeps a page's unsaved edits on disk for as long as there are any, so that a kill loses none. The page owns it.
class DraftAutosaver : public QObject {
    Q_OBJECT

public:
    DraftAutosaver(Page& page, const QDir& dataFolder);

    /// The page has just opened what this draft holds.
    void continueDraft(DraftFile file);
    /// Why the edits are not on disk. It keeps trying.
    const std::optional<Reason>& problem() const { return problem_; }

signals:
    void problemChanged();

private:
    void save();
    void writeBaseInBackground(const QByteArray& base);
    void removeDraft();
    void setProblem(const std::optional<Reason>& problem);

    Page& page_;
    QDir dataFolder_;
    std::optional<DraftFile> file_;
    /// Of the base on disk. A base changes only by growing, when a file is merged.
    qint64 baseSize_ = 0;
    std::optional<Reason> problem_;
    QTimer retry_;
    BackgroundJob writingBase_;
};

} // namespace zhanqi
