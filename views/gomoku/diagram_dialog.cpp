#include "views/gomoku/diagram_dialog.h"

#include "core/formats/bytes.h"
#include "views/board/board_picture.h"
#include "views/gomoku/gomoku_diagram.h"
#include "views/prompts/file_prompts.h"
#include "views/prompts/prompts.h"
#include "views/style/artwork.h"
#include "views/style/limited_edits.h"

#include <QCheckBox>
#include <QClipboard>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QGridLayout>
#include <QGuiApplication>
#include <QSpinBox>

namespace zhanqi::gomoku {
namespace {

constexpr int kPreviewSide = 440;
/// At 300 dots an inch, a stone is then 12 mm across.
constexpr int kPrintScale = 4;

/// It closes once it has copied or saved.
class DiagramDialog : public QDialog {
public:
    /// `notes` gives the labels and marks, and `moves` how many have been played.
    DiagramDialog(Snapshot snapshot, DiagramOptions notes, int moves, QWidget* parent);

    bool hasCopied() const { return hasCopied_; }

private:
    Drawing drawing() const;
    void showPreview();
    void copy();
    void save();

    Snapshot snapshot_;
    DiagramOptions notes_;
    bool hasCopied_ = false;
    QLabel* preview_ = new QLabel;
    QLineEdit* caption_ = new QLineEdit;
    QSpinBox* firstMove_ = new QSpinBox;
    QSpinBox* firstNumber_ = new QSpinBox;
    QCheckBox* cropped_;
    QCheckBox* coordinates_;
    QCheckBox* withNotes_;
};

DiagramDialog::DiagramDialog(Snapshot snapshot, DiagramOptions notes, int moves, QWidget* parent)
    : QDialog(parent), snapshot_(std::move(snapshot)), notes_(std::move(notes)),
      cropped_(new QCheckBox(Tr::tr("Crop to the stones"))), coordinates_(new QCheckBox(Tr::tr("Coordinates"))),
      withNotes_(new QCheckBox(Tr::tr("Labels and marks"))) {
    setWindowTitle(Tr::tr("Diagram for print"));
    preview_->setFixedSize(kPreviewSide, kPreviewSide);
    caption_->setObjectName("caption");
    caption_->setMaxLength(kLongestName);
    caption_->setMinimumWidth(200);
    firstMove_->setObjectName("firstMove");
    // One past the last leaves every stone bare.
    firstMove_->setRange(1, moves + 1);
    firstNumber_->setObjectName("firstNumber");
    firstNumber_->setRange(1, 999);

    auto* form = new QFormLayout;
    form->setSpacing(8);
    form->addRow(Tr::tr("Caption"), caption_);
    form->addRow(Tr::tr("Number from move"), firstMove_);
    form->addRow(Tr::tr("First number"), firstNumber_);
    for (QCheckBox* box : {cropped_, coordinates_, withNotes_}) {
        box->setChecked(true);
        form->addRow(box);
        connect(box, &QCheckBox::toggled, this, &DiagramDialog::showPreview);
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    connect(buttons->addButton(Tr::tr("Copy to the clipboard"), QDialogButtonBox::ActionRole), &QPushButton::clicked,
            this, &DiagramDialog::copy);
    connect(buttons->addButton(Tr::tr("Save as…"), QDialogButtonBox::ActionRole), &QPushButton::clicked, this,
            &DiagramDialog::save);
    auto* grid = new QGridLayout(this);
    grid->setHorizontalSpacing(16);
    grid->addWidget(preview_, 0, 0);
    grid->addLayout(form, 0, 1);
    grid->addWidget(buttons, 1, 0, 1, 2);

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(caption_, &QLineEdit::textChanged, this, &DiagramDialog::showPreview);
    connect(firstMove_, &QSpinBox::valueChanged, this, &DiagramDialog::showPreview);
    connect(firstNumber_, &QSpinBox::valueChanged, this, &DiagramDialog::showPreview);
    showPreview();
}

Drawing DiagramDialog::drawing() const {
    DiagramOptions options = withNotes_->isChecked() ? notes_ : DiagramOptions();
    options.caption = caption_->text().trimmed();
    options.isCropped = cropped_->isChecked();
    options.hasCoordinates = coordinates_->isChecked();
    options.firstMove = firstMove_->value();
    options.firstNumber = firstNumber_->value();
    return printedDiagram(snapshot_, options);
}

void DiagramDialog::showPreview() {
    const Drawing shown = drawing();
    const qreal scale = std::min(1.2, kPreviewSide / std::max(shown.size.width(), shown.size.height()));
    preview_->setPixmap(drawPixmap(preview_->size(), [&](QPainter& painter) {
        painter.translate(QRectF(preview_->rect()).center());
        painter.scale(scale, scale);
        painter.translate(-QRectF({}, shown.size).center());
        shown.paint(painter);
    }));
}

void DiagramDialog::copy() {
    QGuiApplication::clipboard()->setImage(imageOf(drawing(), kPrintScale));
    hasCopied_ = true;
    accept();
}

void DiagramDialog::save() {
    const QString path = askSavePath(this, "diagram", pictureTypes());
    if (!path.isEmpty() &&
        trySaving(this, path, [&] { writeBytes(path, pictureBytes(drawing(), path, kPrintScale)); })) {
        accept();
    }
}

} // namespace

void exportDiagram(const StudioContext& studio) {
    const BookPage page = studio.line.page();
    DiagramDialog dialog(studio.line.snapshot(), {.labels = page.labels, .markup = page.markup},
                         studio.line.game().moveCount(studio.line.history()), &studio.board);
    if (dialog.exec() == QDialog::Accepted) {
        studio.message.say(dialog.hasCopied() ? Tr::later("Copied to the clipboard.") : Tr::later("Exported."));
    }
}

} // namespace zhanqi::gomoku
