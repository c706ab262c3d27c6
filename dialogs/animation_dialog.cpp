#include "dialogs/animation_dialog.h"

#include "core/formats/bytes.h"
#include "views/board/board_scene.h"
#include "views/board/gif_writer.h"
#include "views/prompts/file_prompts.h"
#include "views/prompts/prompts.h"
#include "views/style/theme.h"

#include <QFormLayout>
#include <QGridLayout>
#include <QProgressDialog>

namespace zhanqi {
namespace {

constexpr int kAnimationPreviewSide = 360;
constexpr std::chrono::seconds kLastFrame(3);

} // namespace

/// Steps through the line, and takes pictures of what the chosen viewpoint sees.
class AnimationDialog::Camera {
public:
    Camera(const AnimationDialog& dialog, int side)
        : plies_(dialog.line_.plies()), views_(dialog.line_.viewsFrom(dialog.viewpoint())) {
        const MatchHeader match = dialog.line_.header();
        scene_.setStage(lookOf(*match.game), framingOf(match, dialog.viewpoint().value_or(dialog.bottom_)));
        scene_.setPlayers(match.players);
        size_ = scene_.sceneRect().size().scaled(side, side, Qt::KeepAspectRatio).toSize();
    }

    /// After that many moves, which must be no fewer than last time.
    QImage pictureAt(int number) {
        const auto isNumbered = [this] { return scene_.look().game().isNumbered(plies_[played_].move); };
        for (; played_ < plies_.size() && (counted_ < number || !isNumbered()); ++played_) {
            counted_ += isNumbered() ? 1 : 0;
        }
        scene_.show(views_[played_]);
        scene_.setHistory(plies_.first(played_));
        QImage image(size_, QImage::Format_RGB32);
        image.fill(theme().table);
        QPainter painter(&image);
        painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        scene_.render(&painter);
        return image;
    }

private:
    std::span<const Ply> plies_;
    std::vector<Snapshot> views_;
    std::size_t played_ = 0;
    int counted_ = 0;
    BoardScene scene_;
    QSize size_;
};

AnimationDialog::AnimationDialog(const ReplayLine& line, Seat bottom, QWidget* parent)
    : QDialog(parent), line_(line), bottom_(bottom) {
    setWindowTitle(Tr::tr("Animated GIF"));
    const int moves = line.game().moveCount(line.plies());
    preview_->setFixedSize(kAnimationPreviewSide, kAnimationPreviewSide);
    preview_->setAlignment(Qt::AlignCenter);
    from_->setRange(0, moves);
    to_->setRange(0, moves);
    to_->setValue(moves);
    to_->setKeyboardTracking(false);
    viewpoints_->addItem(Tr::tr("As the referee sees it"), kNoSeat);
    for (const Seat seat : line.header().seats) {
        viewpoints_->addItem(Tr::tr("As %1 saw it").arg(lookOf(line.game()).seatName(seat)), seat);
    }
    viewpoints_->setCurrentIndex(viewpoints_->findData(line.viewpoint().value_or(kNoSeat)));
    seconds_->setRange(0.1, 10);
    seconds_->setDecimals(1);
    seconds_->setSingleStep(0.1);
    seconds_->setValue(0.8);
    for (const int side : {480, 720, 1080}) {
        sizes_->addItem(Tr::tr("%1 pixels").arg(side), side);
    }
    sizes_->setCurrentIndex(1);

    auto* form = new QFormLayout;
    form->setSpacing(8);
    form->addRow(Tr::tr("From move"), from_);
    form->addRow(Tr::tr("Until move"), to_);
    form->addRow(Tr::tr("Viewpoint"), viewpoints_);
    form->setRowVisible(viewpoints_, lookOf(line.game()).bottomSeats(line.header().seats).size() > 1);
    form->addRow(Tr::tr("Seconds a move"), seconds_);
    form->addRow(Tr::tr("Size"), sizes_);
    auto* grid = new QGridLayout(this);
    grid->setHorizontalSpacing(16);
    grid->addWidget(preview_, 0, 0);
    grid->addLayout(form, 0, 1);
    grid->addWidget(makeDialogButtons(*this, Tr::tr("Save as…")), 1, 0, 1, 2);

    connect(from_, &QSpinBox::valueChanged, to_, &QSpinBox::setMinimum);
    connect(from_, &QSpinBox::valueChanged, this, &AnimationDialog::showPreview);
    connect(viewpoints_, &QComboBox::currentIndexChanged, this, &AnimationDialog::showPreview);
    showPreview();
}

Viewpoint AnimationDialog::viewpoint() const {
    const Seat seat = viewpoints_->currentData().toInt();
    return seat == kNoSeat ? kReferee : Viewpoint(seat);
}

void AnimationDialog::showPreview() {
    QImage picture = Camera(*this, qRound(kAnimationPreviewSide * devicePixelRatio())).pictureAt(from_->value());
    picture.setDevicePixelRatio(devicePixelRatio());
    preview_->setPixmap(QPixmap::fromImage(picture));
}

/// On the window's own thread, which the board's pictures belong to.
std::optional<QByteArray> AnimationDialog::record() {
    const int side = sizes_->currentData().toInt();
    const int first = from_->value();
    const int last = to_->value();
    Camera sampler(*this, side);
    GifWriter gif({sampler.pictureAt(first), sampler.pictureAt((first + last) / 2), sampler.pictureAt(last)});
    QProgressDialog progress(Tr::tr("Saving…"), Tr::tr("Cancel"), first, last + 1, parentWidget());
    progress.setObjectName("progress");
    progress.setWindowTitle(windowTitle());
    progress.setWindowModality(Qt::WindowModal);
    progress.setMinimumDuration(500);
    Camera camera(*this, side);
    for (int number = first; number <= last; ++number) {
        progress.setValue(number);
        if (progress.wasCanceled()) {
            return std::nullopt;
        }
        const std::chrono::milliseconds step(qRound(seconds_->value() * 1000));
        gif.add(camera.pictureAt(number), number == last ? step + kLastFrame : step);
    }
    return gif.finish();
}

bool AnimationDialog::run() {
    while (exec() == Accepted) {
        const QString name = QString::fromStdString(line_.game().info().id);
        const QString path = askSavePath(parentWidget(), name, {{"GIF", {"*.gif"}}});
        std::optional<QByteArray> bytes;
        const auto write = [&] {
            if ((bytes = record())) {
                writeBytes(path, *bytes);
            }
        };
        if (!path.isEmpty() && trySaving(parentWidget(), path, write) && bytes) {
            return true;
        }
    }
    return false;
}

} // namespace zhanqi
