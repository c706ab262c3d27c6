#include "app/draft_keeper.h"

#include "core/formats/bytes.h"

namespace zhanqi {
namespace {

/// A larger base would hold up the first key.
constexpr qsizetype kLargestBaseAtOnce = qsizetype{256} * 1024;
constexpr std::chrono::seconds kRetryInterval(2);

} // namespace

DraftKeeper::DraftKeeper(Page& page, const QDir& dataFolder) : QObject(&page), page_(page), dataFolder_(dataFolder) {
    retry_.setSingleShot(true);
    retry_.setInterval(kRetryInterval);
    retry_.callOnTimeout(this, &DraftKeeper::keep);
    connect(&page, &Page::workChanged, this, &DraftKeeper::keep);
    connect(&page, &Page::workSettled, this, &DraftKeeper::drop);
}

void DraftKeeper::adopt(DraftFile file) {
    drop();
    baseSize_ = QFileInfo(file.basePath()).size();
    file_ = std::move(file);
}

void DraftKeeper::keep() {
    const std::optional<Draft> draft = page_.unsavedWork();
    if (!draft) {
        drop();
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

void DraftKeeper::writeBaseInBackground(const QByteArray& base) {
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
            keep();
        },
        [this](const Reason& failure) { setProblem(failure); });
}

void DraftKeeper::drop() {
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

void DraftKeeper::setProblem(const std::optional<Reason>& problem) {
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
