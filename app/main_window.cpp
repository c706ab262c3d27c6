#include "app/main_window.h"

#include "app/backup_prompts.h"
#include "app/draft_autosaver.h"
#include "app/home/home_page.h"
#include "app/main_menu.h"
#include "app/open_files.h"
#include "app/page_bar.h"
#include "core/formats/files.h"
#include "views/prompts/prompts.h"
#include "views/style/artwork.h"
#include "views/style/theme.h"
#include "views/style/widget_style.h"
#include "views/text/reason_text.h"

#include <QApplication>
#include <QCloseEvent>
#include <QMimeData>
#include <QPixmapCache>
#include <QUrl>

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
    : preferences_(workspace.preferences()), navigator_(new Navigator(workspace)) {
    QApplication::setStyle(new WidgetStyle);
    // Room for every layer of a board at 200% on a large screen. Qt's 10 MB would have them painted afresh each frame.
    QPixmapCache::setCacheLimit(192 * 1024);
    resize(1280, 720);
    restoreGeometry(preferences_.settings().value("window/main").toByteArray());
    Appearance::instance().setPanelWidth(preferences_.settings().value("window/panel").toInt());
    Appearance::instance().fitTo(size());
    applyPreferences();
    setWindowIcon(artworkIcon("zhanqi", Qt::black));
    setAcceptDrops(true);
    auto* centre = new QWidget;
    setLayoutOf(centre,
                vbox({new PageBar(*navigator_, makeMainMenu(*this)), {scrolling(navigator_), 1}, draftWarning_}, 0));
    setCentralWidget(centre);
    setMinimumSize(480, 320);

    connect(&preferences_, &Preferences::appearanceChanged, this, &MainWindow::applyPreferences);
    connect(navigator_, &Navigator::pageAdded, this, [this, &workspace](Page* page) {
        connect(new DraftAutosaver(*page, workspace.path()), &DraftAutosaver::problemChanged, this,
                &MainWindow::showDraftProblem);
        connect(page, &QWidget::windowTitleChanged, this, &MainWindow::showTitle);
    });
    connect(navigator_, &Navigator::currentChanged, this, &MainWindow::showTitle);
    afterResize_.setSingleShot(true);
    afterResize_.setInterval(100);
    afterResize_.callOnTimeout(this, [this] { Appearance::instance().fitTo(size()); });
    navigator_->addHome();
    connect(&navigator_->home(), &HomePage::profileChosen, this, &MainWindow::changeProfile, Qt::QueuedConnection);
    whenRestyled(this, [this] {
        showTitle();
        showDraftProblem();
    });
}

void MainWindow::applyPreferences() {
    setVolume(preferences_.isMuted() ? 0 : preferences_.volume());
    Appearance::instance().apply(preferences_.language().value_or(systemLanguage()),
                                 preferences_.isDark() ? *preferences_.isDark() : isSystemDark(),
                                 preferences_.boardOptions());
}

void MainWindow::showTitle() {
    setWindowTitle(joinParts({navigator_->currentPage()->windowTitle(), Tr::tr("Zhanqi")}, " – "));
}

void MainWindow::showDraftProblem() {
    QString text;
    for (const DraftAutosaver* autosaver : findChildren<DraftAutosaver*>()) {
        if (autosaver->problem()) {
            text = Tr::tr("Your unsaved edits are not being backed up. %1").arg(reasonText(*autosaver->problem()));
        }
    }
    showText(draftWarning_, text);
}

void MainWindow::restore(const QString& backup) {
    navigator_->leave([&] { wantsRestart_ = restoreInteractively(this, navigator_->workspace(), backup) && close(); });
}

void MainWindow::changeProfile(const QString& profile) {
    const Workspace& workspace = navigator_->workspace();
    if (trySaving(this, {}, [&] { workspace.profiles().choose(profile); }) && !(wantsRestart_ = close())) {
        trySaving(this, {}, [&] { workspace.profiles().choose(workspace.profile()); });
    }
}

void MainWindow::openPaths(const QStringList& paths) {
    if (paths.size() == 1 && extensionOf(paths.first()) == "zqb") {
        restore(paths.first());
    } else {
        zhanqi::openPaths(*navigator_, paths);
    }
}

bool MainWindow::event(QEvent* event) {
    if (event->type() == QEvent::ThemeChange && !preferences_.isDark().has_value()) {
        // Later, since Qt is still handing out the system's palette.
        QTimer::singleShot(0, this, &MainWindow::applyPreferences);
    }
    return QMainWindow::event(event);
}

void MainWindow::resizeEvent(QResizeEvent* event) {
    QMainWindow::resizeEvent(event);
    afterResize_.start();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    preferences_.settings().setValue("window/main", saveGeometry());
    preferences_.settings().setValue("window/panel", Appearance::instance().panelWidth());
    event->setAccepted(navigator_->mayQuit());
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
