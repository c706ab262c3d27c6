#include "app/page_bar.h"

#include "core/registry.h"
#include "views/style/appearance.h"
#include "views/style/theme.h"

#include <QMenu>

namespace zhanqi {

PageBar::PageBar(Navigator& navigator, const QList<QAction*>& menu) : navigator_(navigator) {
    setProperty("role", "bar");
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    back_ = makeAction(this, Tr::later("Back", "to the page before"), {"Alt+Left"}, [&] { navigator.goBack(); });
    addButton(back_, "back");
    addPlace(Place::Home, "home", Tr::later("Home"), {"Ctrl+H"}, [&] { navigator.showHome(); });
    addPlace(Place::Play, "board", Tr::later("Play", "the page"), {"Ctrl+G"}, [this] { play(); });
    addPlace(Place::Formations, "formations", Tr::later("Formations"), {"Ctrl+1"},
             [&] { navigator.showEditor(navigator.game()); });
    addPlace(Place::Replays, "replays", Tr::later("Replays"), {"Ctrl+2"}, [&] { navigator.showLibrary(); });
    addPlace(Place::Statistics, "statistics", Tr::later("Statistics"), {"Ctrl+3"},
             [&] { navigator.showStatistics(navigator.game()); });
    addPlace(Place::Puzzles, "puzzle", Tr::later("Puzzles"), {"Ctrl+4"}, [&] {
        navigator.showPuzzles(lookOf(navigator.game()).puzzleText() != nullptr ? navigator.game()
                                                                               : *allGames().front());
    });
    addPlace(Place::Learn, "learn", Tr::later("Learn"), {"Shift+F1"}, [&] { navigator.showLesson(navigator.game()); });
    addPlace(Place::Rules, "rules", Tr::later("Rules"), {"F1"}, [&] { navigator.showRules(); });
    row_->addStretch();
    addButton(makeAction(this, Tr::later("Settings"), {"Ctrl+,"}, [&] { navigator.showSettings(); }), "settings");
    auto* commands = new QMenu(this);
    commands->addActions(menu);
    QToolButton* opener = addButton(makeAction(this, Tr::later("Menu"), {"F10"}, {}), "menu");
    opener->setMenu(commands);
    opener->setPopupMode(QToolButton::InstantPopup);
    connect(opener->defaultAction(), &QAction::triggered, opener, &QToolButton::showMenu);

    connect(&navigator, &Navigator::currentChanged, this, &PageBar::showPlace);
    showPlace();
    whenRestyled(this, [this] { fit(); });
}

QToolButton* PageBar::addButton(QAction* action, const char* icon) {
    bindIcon(action, icon);
    QToolButton* button = makeButton(action, "place");
    button->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    whenRestyled(button, [button] { button->setIconSize({scaled(17), scaled(17)}); });
    row_->addWidget(button);
    return button;
}

void PageBar::addPlace(Place place, const char* icon, const Text& name, const QKeySequence& keys,
                       const std::function<void()>& go) {
    places_[place] = addButton(makeToggle(this, name, keys,
                                          [this, place, go] {
                                              // The click has checked it, though the user may yet stay.
                                              showPlace();
                                              if (!navigator_.uncover(place)) {
                                                  go();
                                              }
                                          }),
                               icon);
}

/// To the running game, or else to a choice of the games.
void PageBar::play() {
    if (const Game* game = navigator_.gameToResume()) {
        navigator_.playOf(*game).resume();
        return;
    }
    auto* games = new QMenu(this);
    games->setAttribute(Qt::WA_DeleteOnClose);
    for (const GameLook* look : allLooks()) {
        connect(
            games->addAction(look->title()), &QAction::triggered, this,
            [this, look] {
                PlayController& play = navigator_.playOf(look->game());
                navigator_.workspace().preferences().hasChoices(look->game()) ? play.newGame() : play.playAtOnce();
            },
            Qt::QueuedConnection);
    }
    games->popup(mapToGlobal(places_[Place::Play]->geometry().bottomLeft()));
}

void PageBar::showPlace() {
    back_->setEnabled(navigator_.canGoBack());
    for (const auto& [place, button] : places_) {
        button->defaultAction()->setChecked(place == navigator_.place());
    }
}

/// A narrow window loses the icons first, and then the words.
void PageBar::fit() {
    for (const auto style : {Qt::ToolButtonTextBesideIcon, Qt::ToolButtonTextOnly, Qt::ToolButtonIconOnly}) {
        for (const auto& [place, button] : places_) {
            button->setToolButtonStyle(style);
        }
        if (row_->sizeHint().width() <= width()) {
            return;
        }
    }
}

} // namespace zhanqi
