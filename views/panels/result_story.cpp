#include "views/panels/result_story.h"

#include "views/game/narration.h"
#include "views/style/widgets.h"

namespace zhanqi {
namespace {

/// Empty if no mark claims anything.
QString marksVerdict(const Game& game, const Snapshot& end, const Marks& marks) {
    int judged = 0;
    int right = 0;
    for (const SeenPiece& piece : end.pieces) {
        const auto mark = marks.find(piece.origin);
        if (mark == marks.end() || piece.kind == kHiddenKind) {
            continue;
        }
        if (const std::optional<bool> isRight = game.isMarkRight(mark->second, piece.kind)) {
            ++judged;
            right += *isRight ? 1 : 0;
        }
    }
    return judged == 0 ? QString() : Tr::tr("Your marks: %1 of %2 were right.").arg(right).arg(judged);
}

} // namespace

ResultStory::ResultStory() : marks_(makeLabel({}, "reading")) {
    marks_->setObjectName("marksRight");
    moments_->setObjectName("story");
    bindText(moments_, "accessibleName", Tr::later("Decisive battles"));
    moments_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    moments_->setSizeAdjustPolicy(QAbstractScrollArea::AdjustToContents);
    moments_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    moments_->viewport()->setCursor(Qt::PointingHandCursor);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addWidget(marks_);
    column->addWidget(moments_);
    for (const auto signal : {&QListWidget::itemPressed, &QListWidget::itemActivated}) {
        connect(moments_, signal, this,
                [this](const QListWidgetItem* item) { emit plyChosen(item->data(Qt::UserRole).toInt()); });
    }
    hide();
}

void ResultStory::tell(const GameLook& look, std::span<const Ply> history, const Snapshot& seen, const Marks& marks) {
    std::vector<std::pair<int, QString>> moments;
    if (seen.outcome && look.endsOnSetUp()) {
        moments.emplace_back(0, Tr::tr("The armies as they were set up"));
        for (const int number : look.narrator().decisiveBattles(history, seen)) {
            moments.emplace_back(number,
                                 Tr::tr("Move %1: %2").arg(number).arg(narrateBattle(look, history[number - 1], seen)));
        }
        moments.emplace_back(history.size(), Tr::tr("The last position"));
    }
    // The rows are kept, since a click on one of them leads here.
    while (moments_->count() > std::ssize(moments)) {
        delete moments_->takeItem(0);
    }
    for (int row = 0; row < std::ssize(moments); ++row) {
        QListWidgetItem* item = row < moments_->count() ? moments_->item(row) : new QListWidgetItem(moments_);
        item->setData(Qt::UserRole, moments[row].first);
        item->setText(moments[row].second);
        item->setToolTip(moments[row].second);
    }
    moments_->setVisible(!moments.empty());
    marks_->setText(seen.outcome ? marksVerdict(look.game(), seen, marks) : QString());
    marks_->setVisible(!marks_->text().isEmpty());
    setVisible(!moments.empty() || !marks_->text().isEmpty());
}

} // namespace zhanqi
