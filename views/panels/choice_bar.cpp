#include "views/panels/choice_bar.h"

#include "views/game/narration.h"
#include "views/style/widgets.h"

#include <QPushButton>

namespace zhanqi {
namespace {

constexpr int kChoicesInARow = 3;

} // namespace

ChoiceBar::ChoiceBar() {
    grid_->setContentsMargins({});
    grid_->setSpacing(4);
    whenRestyled(this, [this] { rebuild(); });
}

void ChoiceBar::offer(const GameLook& look, std::vector<Move> legalMoves) {
    look_ = &look;
    std::erase_if(legalMoves, [](const Move& move) { return !move.isChoice() || move.namesPoint(); });
    if (std::exchange(choices_, legalMoves) != legalMoves) {
        rebuild();
    }
}

void ChoiceBar::rebuild() {
    for (QPushButton* old : findChildren<QPushButton*>()) {
        old->hide();
        old->deleteLater();
    }
    for (int place = 0; const Move& choice : choices_) {
        auto* button = new QPushButton(moveName(*look_, choice));
        button->setProperty("role", "choice");
        button->setAutoDefault(true);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        grid_->addWidget(button, place / kChoicesInARow, place % kChoicesInARow);
        ++place;
        connect(button, &QPushButton::clicked, this, [this, choice] { emit chosen(choice); });
    }
    setVisible(!choices_.empty());
}

} // namespace zhanqi
