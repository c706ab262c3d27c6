#include "app/main_menu.h"

#include "app/backup_prompts.h"
#include "app/open_files.h"
#include "core/formats/files.h"
#include "core/registry.h"
#include "dialogs/about_dialog.h"
#include "views/prompts/file_prompts.h"
#include <QMenuBar>

namespace zhanqi {
namespace {

QMenu* addMenu(MainWindow& window, const Text& title) {
    QMenu* menu = window.menuBar()->addMenu(QString());
    bindText(menu, "title", title);
    return menu;
}

void addFileActions(QMenu& menu, MainWindow& window) {
    Navigator& navigator = window.navigator();
    menu.addAction(makeAction(&window, Tr::later("Open…"), QKeySequence::Open, [&] {
        window.openPaths(
            askOpenPaths(&window, {Tr::tr("Matches and formations"), matchPatterns() + formationPatterns()}, false));
    }));
    for (const Game* game : allGames()) {
        for (const TextNotation& notation : pluginOf(*game).notations) {
            const Text name = [game] { return Tr::tr("Paste %1 moves").arg(lookOf(*game).title()); };
            menu.addAction(
                makeAction(&window, name, {"Ctrl+Shift+V"}, [&, game] { pasteMoves(navigator, *game, notation); }));
        }
    }
    QMenu* recent = menu.addMenu(QString());
    recent->setObjectName("recent");
    bindText(recent, "title", Tr::later("Recent files"));
    QObject::connect(&menu, &QMenu::aboutToShow, recent, [&, recent] {
        recent->clear();
        for (const QString& path : navigator.workspace().preferences().recentFiles()) {
            recent->addAction(QDir::toNativeSeparators(path).replace('&', "&&"), &window,
                              [&, path] { window.openPaths({path}); });
        }
        recent->setEnabled(!recent->isEmpty());
    });
    menu.addAction(makeAction(&window, Tr::later("Back up everything…"), {},
                              [&] { backUpInteractively(&window, navigator.workspace()); }));
    menu.addAction(makeAction(&window, Tr::later("Restore a backup…"), {}, [&] { window.restore({}); }));
}

QAction* makeMuteAction(MainWindow& window, Preferences& preferences) {
    QAction* mute = makeToggle(&window, Tr::later("Mute"), {"Ctrl+Shift+M"}, [&] {
        preferences.setMuted(!preferences.isMuted());
        playSound(Sound::Win);
    });
    whenRestyled(mute, [&, mute] { mute->setChecked(preferences.isMuted()); });
    return mute;
}

void addPageMenu(MainWindow& window, QAction* resume) {
    Navigator& navigator = window.navigator();
    QMenu* menu = window.menuBar()->addMenu(QString());
    const auto refresh = [&navigator, menu, resume] {
        const Page* page = navigator.currentPage();
        menu->clear();
        menu->setTitle(page != nullptr ? page->menuTitle() : QString());
        menu->menuAction()->setVisible(!menu->title().isEmpty());
        menu->addActions(page != nullptr ? page->menuActions() : QList<QAction*>());
        resume->setEnabled(navigator.gameToResume() != nullptr);
    };
    QObject::connect(&navigator, &Navigator::currentChanged, menu, refresh);
    whenRestyled(menu, refresh);
}

} // namespace

QList<QAction*> fillMenuBar(MainWindow& window) {
    Navigator& navigator = window.navigator();
    QList<QAction*> places;
    const auto place = [&](const char* icon, const Text& text, const QKeySequence& keys,
                           const std::function<void()>& go) {
        bindIcon(places.emplace_back(makeAction(&window, text, keys, go)), icon);
        places.last()->setIconVisibleInMenu(false);
        return places.last();
    };
    QAction* puzzles = place("puzzle", Tr::later("Puzzles"), {"Ctrl+4"}, [&] {
        navigator.showPuzzles(lookOf(navigator.game()).puzzleText() != nullptr ? navigator.game()
                                                                               : *allGames().front());
    });
    QAction* replays = place("replays", Tr::later("Replays"), {"Ctrl+2"}, [&] { navigator.showLibrary(); });
    QAction* formations = place("formations", Tr::later("Formations and positions"), {"Ctrl+1"},
                                [&] { navigator.showEditor(navigator.game()); });
    QAction* statistics =
        place("statistics", Tr::later("Statistics"), {"Ctrl+3"}, [&] { navigator.showStatistics(navigator.game()); });
    QAction* rules = place("rules", Tr::later("Rules"), {"F1"}, [&] { navigator.showRules(); });
    QAction* settings = place("settings", Tr::later("Settings"), {"Ctrl+,"}, [&] { navigator.showSettings(); });
    QAction* resume = makeAction(&window, Tr::later("Continue"), {"Ctrl+G"}, [&] {
        if (const Game* game = navigator.gameToResume()) {
            navigator.playOf(*game).resume();
        }
    });

    window.menuBar()->addAction(makeAction(&window, Tr::later("Home"), {"Ctrl+H"}, [&] { navigator.showHome(); }));
    QMenu* game = addMenu(window, Tr::later("&Game"));
    game->addAction(makeAction(&window, Tr::later("New game…"), QKeySequence::New,
                               [&] { navigator.playOf(navigator.game()).newGame(); }));
    game->addActions({resume, puzzles, formations, replays, statistics});
    game->addSeparator();
    addFileActions(*game, window);
    game->addSeparator();
    game->addActions({settings, makeMuteAction(window, navigator.workspace().preferences())});
    game->addAction(makeAction(&window, Tr::later("Quit"), {"Ctrl+Q"}, [&] { window.close(); }));
    QObject::connect(game, &QMenu::aboutToShow, resume,
                     [&, resume] { resume->setEnabled(navigator.gameToResume() != nullptr); });
    addPageMenu(window, resume);
    // It has no icon, which a menu bar would show in place of its name.
    window.menuBar()->addAction(makeAction(&window, Tr::later("&Settings"), {}, [&] { navigator.showSettings(); }));
    QMenu* help = addMenu(window, Tr::later("&Help"));
    help->addAction(rules);
    help->addAction(
        makeAction(&window, Tr::later("Lesson"), {"Shift+F1"}, [&] { navigator.showLesson(navigator.game()); }));
    help->addAction(makeAction(&window, Tr::later("Keys"), {}, [&] { showKeys(&window); }));
    help->addAction(
        makeAction(&window, Tr::later("About Zhanqi"), {}, [&] { showAbout(&window, navigator.workspace().path()); }));
    return places;
}

} // namespace zhanqi
