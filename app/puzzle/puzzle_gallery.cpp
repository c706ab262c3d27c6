#include "app/puzzle/puzzle_gallery.h"

#include "app/puzzle/puzzle_words.h"
#include "app/puzzle/worksheet.h"
#include "core/formats/bytes.h"
#include "core/formats/problem_file.h"
#include "views/prompts/file_prompts.h"
#include "views/prompts/prompts.h"
#include "views/style/artwork.h"
#include "views/style/theme.h"

#include <QScreen>

namespace zhanqi {
namespace {

/// It is drawn only once it comes into sight.
class PuzzleItem : public QListWidgetItem {
public:
    PuzzleItem(const QString& text, const Puzzle& puzzle, QListWidget* list)
        : QListWidgetItem(text, list), puzzle_(puzzle) {
        setSizeHint(list->gridSize() - QSize(4, 4));
    }

    QVariant data(int role) const override {
        if (role == Qt::DecorationRole && picture_.isNull()) {
            // The lines of a repertoire all begin alike.
            PrintedPosition position = positionOf(puzzle_, puzzle_.theme == kDrillTheme);
            std::ranges::transform(position.after.pieces, std::back_inserter(position.framing.closeUp),
                                   &SeenPiece::point);
            const QRect rect({}, listWidget()->iconSize());
            picture_ = drawPixmap(rect.size(), [&](QPainter& painter) {
                paintPosition(painter, rect, *lookOf(*puzzle_.match.game).art(position.framing), position.after);
            });
        }
        if (role == Qt::ToolTipRole) {
            return Qt::convertFromPlainText(taskText(puzzle_), Qt::WhiteSpaceNormal);
        }
        return role == Qt::DecorationRole ? QIcon(picture_) : QListWidgetItem::data(role);
    }

private:
    const Puzzle& puzzle_;
    mutable QPixmap picture_;
};

} // namespace

PuzzleGallery::PuzzleGallery(QWidget* parent, const Game& game, const PuzzleChoice& first, Workspace& workspace)
    : QDialog(parent), game_(game), workspace_(workspace), kinds_(kindsOfPuzzle(game, workspace)) {
    setWindowTitle(Tr::tr("Puzzles"));
    kinds_.erase(kinds_.begin());
    for (PuzzleChoice& each : kinds_) {
        each.filter.rules = first.filter.rules;
        kindList_->addItem(kindName(game, each));
    }
    kindList_->setAccessibleName(Tr::tr("All kinds"));
    kindList_->setWordWrap(true);
    setScaledWidth(kindList_, 180);
    pictures_->setAccessibleName(Tr::tr("Puzzles"));
    pictures_->setViewMode(QListView::IconMode);
    pictures_->setMovement(QListView::Static);
    pictures_->setResizeMode(QListView::Adjust);
    pictures_->setSelectionMode(QListView::ExtendedSelection);
    pictures_->setIconSize({scaled(150), scaled(150)});
    pictures_->setGridSize({scaled(166), scaled(186)});
    save_->setText(Tr::tr("Save as a file…"));
    remove_->setText(Tr::tr("Remove"));
    for (QPushButton* button : {print_, save_, remove_}) {
        button->setAutoDefault(false);
    }
    setLayout(vbox({{hbox({kindList_, {pictures_, 1}}), 1},
                    hbox({print_, save_, remove_, {}, makeDialogButtons(*this, Tr::tr("Solve"))})}));
    solve_ = findChild<QPushButton*>("accept");
    resize(QSize(scaled(920), scaled(640)).boundedTo(screen()->availableSize() - QSize(16, 48)));

    connect(kindList_, &QListWidget::currentRowChanged, this, &PuzzleGallery::showKind);
    connect(pictures_, &QListWidget::itemSelectionChanged, this, &PuzzleGallery::showButtons);
    connect(pictures_, &QListWidget::doubleClicked, this, &QDialog::accept);
    connect(print_, &QPushButton::clicked, this,
            [this] { savePdf(this, "worksheet", [this] { return worksheet(kindName(game_, kind()), toPrint()); }); });
    connect(save_, &QPushButton::clicked, this, &PuzzleGallery::saveSet);
    connect(remove_, &QPushButton::clicked, this, &PuzzleGallery::removeSelected);
    const auto shown = std::ranges::find_if(kinds_, [&](const PuzzleChoice& each) { return each.isKindOf(first); });
    kindList_->setCurrentRow(shown == kinds_.end() ? 0 : static_cast<int>(shown - kinds_.begin()));
}

void PuzzleGallery::showKind() {
    pictures_->clear();
    puzzles_ = puzzlesOf(game_, kind(), workspace_, this);
    for (const Puzzle& puzzle : puzzles_) {
        const bool isSolved = workspace_.puzzles().isSolved(game_, puzzle.id);
        const QString words = joinParts({QString::number(pictures_->count() + 1),
                                         puzzle.rating > 0 ? gradeName(puzzle.grade()) : QString(),
                                         isSolved ? Tr::tr("Solved") : QString()});
        new PuzzleItem(words, puzzle, pictures_);
    }
    pictures_->setCurrentRow(0);
    showButtons();
}

std::vector<Puzzle> PuzzleGallery::toPrint() const {
    const bool printsAll = pictures_->selectedItems().size() < 2;
    std::vector<Puzzle> printed;
    for (int row = 0; row < pictures_->count(); ++row) {
        // A question needs the whole story of a game, and a drill its replies.
        if ((printsAll || pictures_->item(row)->isSelected()) && !puzzles_[row].question &&
            puzzles_[row].theme != kDrillTheme) {
            printed.push_back(puzzles_[row]);
        }
    }
    return printed;
}

void PuzzleGallery::showButtons() {
    const auto printed = static_cast<int>(toPrint().size());
    print_->setText(Tr::tr("Worksheet of %n puzzle(s)…", nullptr, printed));
    print_->setVisible(printed > 0);
    save_->setVisible(kind().isSet() && !puzzles_.empty());
    remove_->setVisible(!save_->isHidden());
    remove_->setEnabled(!pictures_->selectedItems().isEmpty());
    solve_->setEnabled(pictures_->currentRow() >= 0);
}

void PuzzleGallery::saveSet() {
    const QString path = askSavePath(this, "problems", {{Tr::tr("Zhanqi problems"), {"*." + kProblemsExtension}}});
    if (!path.isEmpty()) {
        trySaving(this, path,
                  [&] { writeBytes(path, problemSetBytes(workspace_.problemSets().read(kind().head(game_)))); });
    }
}

void PuzzleGallery::removeSelected() {
    std::set<std::string> ids;
    for (const QListWidgetItem* item : pictures_->selectedItems()) {
        ids.insert(puzzles_[pictures_->row(item)].id);
    }
    if (confirm(this,
                Tr::tr("Remove %n puzzle(s) from this set, for every profile?", nullptr, static_cast<int>(ids.size())),
                Tr::tr("Remove"))) {
        trySaving(this, {}, [&] {
            ProblemSet set = workspace_.problemSets().read(kind().head(game_));
            std::erase_if(set.problems, [&](const Puzzle& problem) { return ids.contains(problem.id); });
            workspace_.problemSets().write(set);
        });
        showKind();
    }
}

} // namespace zhanqi
