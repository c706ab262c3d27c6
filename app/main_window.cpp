#include "app/main_window.h"

#include "app/home_page.h"
#include "app/replay/library_page.h"
#include "app/replay/replay_page.h"
#include "app/settings_menu.h"
#include "core/formats/files.h"
#include "core/registry.h"
#include "dialogs/formation_editor.h"
#include "dialogs/prompts.h"
#include "dialogs/rules_dialog.h"
#include "views/style/artwork.h"
#include "views/style/widgets.h"
#include "views/text/reason_text.h"

#include <QCloseEvent>
#include <QMenuBar>
#include <QMimeData>

namespace zhanqi {
namespace {

QStringList localPaths(const QMimeData& data) {
    QStringList paths;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile()) {
            paths += url.toLocalFile();
        }
    }
    return paths;
}

} // namespace

MainWindow::MainWindow(Workspace& workspace)
    : workspace_(workspace), play_(workspace, *this), game_(allGames().front()) {
    applyAppearance(workspace.preferences());
    bindText(this, "windowTitle", Tr::later("Zhanqi"));
    setWindowIcon(artworkIcon("zhanqi", Qt::black));
    setAcceptDrops(true);
    setCentralWidget(pages_);
    resize(1280, 720);
    makeMenus();

    connect(home_, &HomePage::gameChosen, this, [this](const Game* game) { play_.newGame(*(game_ = game)); });
    connect(&play_, &PlayController::pageWanted, this, &MainWindow::showPage);
    connect(&play_, &PlayController::replayWanted, this, [this](const MatchRecord& record) { showReplay(record, {}); });
    connect(&play_, &PlayController::fileSaved, &workspace.preferences(), &Preferences::noteRecentFile);
    showPage(home_);
    whenRestyled(this, [this] { showPageMenu(); });
}

MainWindow::~MainWindow() {
    // The pages go first, since they refer to the running game.
    delete takeCentralWidget();
    qDeleteAll(findChildren<Page*>(Qt::FindDirectChildrenOnly));
}

QAction* MainWindow::makeWayOut(const Text& text, const QKeySequence& shortcut, const std::function<void()>& go) {
    return makeAction(this, text, shortcut, [this, go] {
        if (currentPage()->mayLeave()) {
            go();
        }
    });
}

void MainWindow::makeMenus() {
    const auto addMenu = [this](const Text& title) {
        QMenu* menu = menuBar()->addMenu(QString());
        bindText(menu, "title", title);
        return menu;
    };
    QAction* home = makeWayOut(Tr::later("Home"), {"Ctrl+H"}, [this] { showPage(home_); });
    resume_ = makeWayOut(Tr::later("Continue"), {"Ctrl+G"}, [this] {
        play_.resume();
        resume_->setEnabled(play_.canResume());
    });
    QAction* formations = makeWayOut(Tr::later("Formations"), {"Ctrl+1"}, [this] { showEditor(*game_); });
    QAction* replays = makeWayOut(Tr::later("Replays"), {"Ctrl+2"}, [this] { showLibrary(); });
    QAction* rules = makeAction(this, Tr::later("Rules"), {"F1"}, [this] { showRules(); });
    home_ = new HomePage(workspace_.scoreboard(), resume_, {formations, replays, rules});

    menuBar()->addAction(home);
    QMenu* game = addMenu(Tr::later("Game", "the menu"));
    game->addAction(makeWayOut(Tr::later("New game…"), QKeySequence::New, [this] { play_.newGame(*game_); }));
    game->addActions({resume_, formations, replays});
    game->addSeparator();
    game->addAction(makeAction(this, Tr::later("Open…"), QKeySequence::Open, [this] {
        openPaths(askOpenPaths(this, {Tr::tr("Matches and formations"), matchPatterns() + formationPatterns()}, false));
    }));
    QMenu* recent = game->addMenu(QString());
    recent->setObjectName("recent");
    bindText(recent, "title", Tr::later("Recent files"));
    game->addSeparator();
    game->addAction(makeAction(this, Tr::later("Quit"), {"Ctrl+Q"}, [this] { close(); }));
    connect(game, &QMenu::aboutToShow, this, [this, recent] {
        resume_->setEnabled(play_.canResume());
        fillRecentMenu(*recent);
    });

    pageMenu_ = menuBar()->addMenu(QString());
    fillSettingsMenu(*addMenu(Tr::later("Settings")), workspace_.preferences());
    addMenu(Tr::later("Help"))->addAction(rules);
}

void MainWindow::fillRecentMenu(QMenu& menu) {
    menu.clear();
    for (const QString& path : workspace_.preferences().recentFiles()) {
        menu.addAction(QDir::toNativeSeparators(path).replace('&', "&&"), this, [this, path] { openPaths({path}); });
    }
    menu.setEnabled(!menu.isEmpty());
}

void MainWindow::showPage(Page* page) {
    if (pages_->indexOf(page) < 0) {
        pages_->addWidget(page);
    }
    pages_->setCurrentWidget(page);
    resume_->setEnabled(play_.canResume());
    showPageMenu();
}

void MainWindow::showPageMenu() {
    pageMenu_->clear();
    pageMenu_->setTitle(currentPage()->menuTitle());
    pageMenu_->menuAction()->setVisible(!pageMenu_->title().isEmpty());
    pageMenu_->addActions(currentPage()->menuActions());
}

void MainWindow::openPaths(const QStringList& paths) {
    if (paths.size() == 1 && !QFileInfo(paths.first()).isDir()) {
        openFile(paths.first());
        return;
    }
    QStringList formations;
    QStringList others;
    for (const QString& path : paths) {
        (QDir::match(formationPatterns(), QFileInfo(path).fileName()) ? formations : others) += path;
    }
    if (!formations.isEmpty() && currentPage()->mayLeave()) {
        showEditor(*game_)->import(formations);
    }
    if (!others.isEmpty() && currentPage()->mayLeave()) {
        showLibrary()->import(others);
    }
}

void MainWindow::openFile(const QString& path) {
    try {
        readDocument(path);
        if (!currentPage()->mayLeave()) {
            return;
        }
        // Read again, since settling unsaved edits may have written this very file.
        const Document document = readDocument(path);
        workspace_.preferences().noteRecentFile(path);
        if (const auto* formation = std::get_if<FormationRecord>(&document)) {
            showEditor(*formation->game)->edit(*formation);
        } else {
            openMatch(std::get<MatchRecord>(document), path);
        }
    } catch (const Refusal& refusal) {
        complain(this, Tr::tr("The file cannot be opened."),
                 fileProblemText(QDir::toNativeSeparators(path), refusal.reason()));
    }
}

void MainWindow::openMatch(const MatchRecord& record, const QString& path) {
    if (!record.damage && record.personSeat() != kNoSeat && !record.match.refereeAtEnd().isOver()) {
        const int answer =
            choose(this, Tr::tr("This game of yours is unfinished."), {Tr::tr("Play on"), Tr::tr("Step through it")});
        if (answer == 0) {
            play_.playOn(record);
        }
        if (answer != 1) {
            return;
        }
    }
    showReplay(record, path);
    if (record.damage) {
        const auto moves = static_cast<int>(record.match.tree.mainLine().size());
        complain(this, Tr::tr("The file is damaged. It is open up to its last good move, number %1.").arg(moves),
                 fileProblemText(QDir::toNativeSeparators(path), *record.damage));
    }
}

void MainWindow::showReplay(const MatchRecord& record, const QString& path) {
    if (replay_ == nullptr) {
        replay_ = new ReplayPage(workspace_);
        connect(replay_, &ReplayPage::peeked, &play_, &PlayController::notePeek);
        connect(replay_, &ReplayPage::fileSaved, &workspace_.preferences(), &Preferences::noteRecentFile);
        connect(replay_, &ReplayPage::playWanted, this, [this](const MatchRecord& takenOver) {
            if (replay_->mayLeave()) {
                play_.playOn(takenOver);
            }
        });
    }
    game_ = &record.game();
    replay_->open(record, path);
    showPage(replay_);
}

FormationEditor* MainWindow::showEditor(const Game& game) {
    game_ = &game;
    FormationEditor*& editor = editors_[&game];
    if (editor == nullptr) {
        editor = new FormationEditor(workspace_.formations(game));
    }
    showPage(editor);
    return editor;
}

LibraryPage* MainWindow::showLibrary() {
    if (library_ == nullptr) {
        library_ = new LibraryPage(workspace_.matches());
        connect(library_, &LibraryPage::openWanted, this, &MainWindow::openFile);
    }
    showPage(library_);
    return library_;
}

void MainWindow::showRules() {
    if (rules_ == nullptr) {
        rules_ = new RulesDialog(this);
    }
    rules_->showRulesOf(lookOf(*game_));
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(currentPage()->mayLeave() && play_.mayQuit());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!localPaths(*event->mimeData()).isEmpty()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    // Later, so that the program that was dragged from is not kept waiting on our questions.
    QTimer::singleShot(0, this, [this, paths = localPaths(*event->mimeData())] { openPaths(paths); });
}

} // namespace zhanqi
