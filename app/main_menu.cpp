#include "app/main_menu.h"

#include "app/backup_prompts.h"
#include "app/main_window.h"
#include "app/new_record.h"
#include "app/open_files.h"
#include "core/formats/files.h"
#include "core/formats/problem_file.h"
#include "core/registry.h"
#include "dialogs/about_dialog.h"
#include "views/prompts/file_prompts.h"

namespace zhanqi {
namespace {

QAction* makeRecentFiles(MainWindow& window, Preferences& preferences) {
    auto* recent = withName("recent", new QMenu(&window));
    bindText(recent, "title", Tr::later("Recent files"));
    QObject::connect(recent, &QMenu::aboutToShow, recent, [&, recent] {
        recent->clear();
        for (const QString& path : preferences.recentFiles()) {
            recent->addAction(QDir::toNativeSeparators(path).replace('&', "&&"), &window,
                              [&, path] { window.openPaths({path}); });
        }
        if (recent->isEmpty()) {
            recent->addAction(Tr::tr("None yet"))->setEnabled(false);
        }
    });
    return recent->menuAction();
}

QAction* makeMuteAction(MainWindow& window, Preferences& preferences) {
    QAction* mute = makeToggle(&window, Tr::later("Mute"), {"Ctrl+Shift+M"}, [&] {
        preferences.setMuted(!preferences.isMuted());
        playSound(Sound::Win);
    });
    whenRestyled(mute, [&, mute] { mute->setChecked(preferences.isMuted()); });
    return mute;
}

} // namespace

QList<QAction*> makeMainMenu(MainWindow& window) {
    Navigator& navigator = window.navigator();
    Workspace& workspace = navigator.workspace();
    QList<QAction*> menu;
    const auto add = [&](const Text& text, const QKeySequence& keys, const std::function<void()>& run) {
        menu += makeAction(&window, text, keys, run);
    };
    const auto separate = [&] { menu.emplace_back(new QAction(&window))->setSeparator(true); };

    add(Tr::later("New game…"), QKeySequence::New, [&] { navigator.playOf(navigator.game()).newGame(); });
    menu += makeNewRecordActions(&window, navigator);
    add(Tr::later("Open…"), QKeySequence::Open, [&] {
        window.openPaths(askOpenPaths(&window,
                                      {Tr::tr("Games and formations"),
                                       matchPatterns() + formationPatterns() + QStringList{"*." + kProblemsExtension}},
                                      false));
    });
    menu += makeRecentFiles(window, workspace.preferences());
    for (const Game* game : allGames()) {
        for (const TextNotation& notation : pluginOf(*game).notations) {
            add([game] { return Tr::tr("Paste %1 moves").arg(lookOf(*game).title()); }, {"Ctrl+Shift+V"},
                [&, game] { pasteMoves(navigator, *game, notation); });
        }
    }
    separate();
    add(Tr::later("Back up everything…"), {}, [&] { backUpInteractively(&window, workspace); });
    add(Tr::later("Restore a backup…"), {}, [&] { window.restore({}); });
    separate();
    menu += makeMuteAction(window, workspace.preferences());
    add(Tr::later("Keyboard shortcuts"), {}, [&] { showKeys(&window); });
    add(Tr::later("About Zhanqi"), {}, [&] { showAbout(&window, workspace.path()); });
    add(Tr::later("Quit"), {"Ctrl+Q"}, [&] { window.close(); });
    return menu;
}

} // namespace zhanqi
