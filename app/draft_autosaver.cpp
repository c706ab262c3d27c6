#include "app/draft_autosaver.h"

#include "core/formats/bytes.h"

#include <QFileInfo>

namespace zhanqi {
namespace {

/// A larger base would hold up the first key.
constexpr qsizetype kLargestBaseAtOnce = qsizetype{256} * 1024;
constexpr std::chrono::seconds kRetryInterval(2);

} // namespace

DraftAutosaver::DraftAutosaver(Page& page, const QDir& dataFolder)
    : QObject(&page), page_(page), dataFolder_(dataFolder) {
    retry_.setSingleShot(true);
    retry_.setInterval(kRetryInterval);
    retry_.callOnTimeout(this, &DraftAutosaver::save);
    connect(&page, &Page::workChanged, this, &DraftAutosaver::save);
    // Work that was let go needs its draft again.
    connect(&page, &Page::stayed, this, &DraftAutosaver::save);
    connect(&page, &Page::workSettled, this, &DraftAutosaver::removeDraft);
}

void DraftAutosaver::continueDraft(DraftFile file) {
    removeDraft();
    baseSize_ = QFileInfo(file.basePath()).size();
    file_ = std::move(file);
}

void DraftAutosaver::save() {
    const std::optional<Draft> draft = page_.unsavedWork();
    if (!draft) {
        removeDraft();
        return;
    }
    try {
        if (!file_) {
            file_ = DraftFile::create(dataFolder_);
        }
        const bool hasBase = baseSize_ == draft->base.size();
        if (!hasBase && draft->base.size() > kLargestBaseAtOnce) {
            writeBaseInBackground(draft->base);
            return;
        }
        if (!hasBase && !draft->base.isEmpty()) {
            writeBytes(file_->basePath(), draft->base);
        }
        baseSize_ = draft->base.size();
        writeBytes(file_->textPath(), draft->text);
        setProblem(std::nullopt);
    } catch (const Refusal& refusal) {
        setProblem(refusal.reason());
    }
}

void DraftAutosaver::writeBaseInBackground(const QByteArray& base) {
    if (writingBase_.isRunning()) {
        return;
    }
    writingBase_.start(
        [path = file_->basePath(), base](const std::stop_token& /*stop*/) {
            writeBytes(path, base);
            return base.size();
        },
        [this](qsizetype written) {
            baseSize_ = written;
            save();
        },
        [this](const Reason& failure) { setProblem(failure); });
}

void DraftAutosaver::removeDraft() {
    writingBase_.cancel();
    try {
        if (file_) {
            file_->remove();
        }
    } catch (const Refusal&) {
        // A draft that stays is recovered once more than it need be, which loses nothing.
    }
    file_.reset();
    baseSize_ = 0;
    setProblem(std::nullopt);
}

void DraftAutosaver::setProblem(const std::optional<Reason>& problem) {
    if (problem) {
        retry_.start();
    } else {
        retry_.stop();
    }
    if (std::exchange(problem_, problem) != problem) {
        emit problemChanged();
    }
}

} // namespace zhanqi
