#include "app/home/home_page.h"

#include "app/navigator.h"
#include "views/style/artwork.h"
#include "views/style/theme.h"

namespace zhanqi {

HomePage::HomePage(Navigator& navigator) : workspace_(navigator.workspace()) {
    setProperty("role", "table");
    setAttribute(Qt::WA_StyledBackground);
    bindText(this, "accessibleName", Tr::later("Home"));
    // So that no button seems chosen before Tab is pressed.
    setFocusPolicy(Qt::StrongFocus);
    auto* logo = new QLabel;
    whenRestyled(logo, [logo] {
        const QRect rect(0, 0, scaled(28), scaled(28));
        logo->setPixmap(
            drawPixmap(rect.size(), [&](QPainter& painter) { paintArtwork(painter, "zhanqi", rect, Qt::black); }));
    });
    QLabel* name = makeLabel(Tr::later("Zhanqi"), "title");
    name->setWordWrap(false);
    greeting_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QBoxLayout* top = hbox({logo, name});
    top->addSpacing(12);
    addCells(top, {{greeting_, 1}, profile_});
    connect(profile_, &ProfileButton::chosen, this, &HomePage::profileChosen);

    QBoxLayout* cards = hbox({}, 12);
    for (const GameLook* look : allLooks()) {
        GameCard* card = cards_[&look->game()] = new GameCard(*look, navigator);
        card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        cards->addWidget(card, 1);
    }
    setLayoutOf(this, vbox({top, {cards, 1}}, 8), {14, 8, 14, 14});
    whenRestyled(this, [this] { showGreeting(); });
}

void HomePage::setNotice(const Text& notice) {
    static_cast<QVBoxLayout*>(layout())->insertWidget(1, makeLabel(notice, "message"));
}

void HomePage::refresh() {
    for (const auto& [game, card] : cards_) {
        card->refresh();
    }
    showGreeting();
}

void HomePage::showGreeting() {
    QStringList lines;
    if (const QString name = workspace_.preferences().playerName(); !name.isEmpty()) {
        lines += Tr::tr("Welcome back, %1").arg(name);
    }
    if (const int days = workspace_.puzzles().streak(QDate::currentDate()); days > 0) {
        lines += Tr::tr("Daily puzzles: %n day(s) in a row", nullptr, days);
    }
    const auto isKnown = [this](const auto& card) {
        return workspace_.savedGames().has(*card.first) || workspace_.scoreboard().hasGames(*card.first);
    };
    if (lines.isEmpty() && std::ranges::none_of(cards_, isKnown)) {
        lines += Tr::tr("New here? Start with “Learn”.");
    }
    greeting_->setText(joinParts(lines));
    profile_->refresh();
}

} // namespace zhanqi
