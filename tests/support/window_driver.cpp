#include "tests/support/window_driver.h"

#include "app/page_bar.h"
#include "core/formats/files.h"
#include "core/game/seeds.h"
#include "core/registry.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QMenu>
#include <QPlainTextEdit>
#include <QToolButton>

namespace zhanqi::test {

void settleLayouts() {
    for (int level = 0; level < 8; ++level) {
        QApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    }
}

WindowDriver::WindowDriver(const QString& folder) : folder_(folder.isEmpty() ? scratch_.path() : folder) {
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    // Each test draws the same games whichever others have run.
    repeatSeeds(0);
    Preferences preferences(path("settings.ini"));
    preferences.setLanguage(Language::English);
    preferences.setPace(0);
    preferences.setMuted(true);
    restart();
    watch_.callOnTimeout([this] { replyToDialog(); });
    watch_.start(5);
}

WindowDriver::~WindowDriver() = default;

void WindowDriver::restart() {
    window_.reset();
    workspace_.reset();
    workspace_ = std::make_unique<Workspace>(folder_.path());
    window_ = std::make_unique<MainWindow>(*workspace_);
    window_->show();
    if (!QTest::qWaitForWindowActive(window_.get())) {
        throw std::runtime_error("The window did not open");
    }
}

bool WindowDriver::isAnotherWindows(const QWidget& dialog) const {
    const QWidget* owner = dialog.parentWidget() != nullptr ? dialog.parentWidget()->window() : nullptr;
    return qobject_cast<const MainWindow*>(owner) != nullptr && owner != window_.get();
}

void WindowDriver::replyToDialog() {
    auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
    if (dialog == nullptr || dialog->objectName() == "progress" || isAnotherWindows(*dialog)) {
        return;
    }
    if (replies_.isEmpty() && otherwise_) {
        otherwise_(*dialog);
        return;
    }
    for (const QLabel* label : dialog->findChildren<QLabel*>()) {
        dialogText_ += label->text() + '\n';
    }
    for (const QPlainTextEdit* list : dialog->findChildren<QPlainTextEdit*>()) {
        dialogText_ += list->toPlainText() + '\n';
    }
    if (replies_.isEmpty()) {
        dialog->reject();
        QFAIL(qPrintable("Unexpected dialog: " + dialogText_));
    }
    replies_.takeFirst()(*dialog);
}

void WindowDriver::answer(const QString& buttonText) {
    whenAsked([this, buttonText](QDialog& dialog) { click(buttonText, &dialog); });
}

void WindowDriver::answerWithFiles(const QStringList& paths) {
    whenAsked([this, paths](QDialog& dialog) {
        dynamic_cast<QFileDialog&>(dialog).setDirectory(QFileInfo(paths.first()).path());
        find<QLineEdit>("fileNameEdit", &dialog)
            .setText(paths.size() == 1 ? paths.first() : '"' + paths.join("\" \"") + '"');
        dialog.accept();
    });
}

void WindowDriver::click(const QString& buttonText, QWidget* parent) {
    QApplication::processEvents();
    // The page comes before the bar, which has some of the same words.
    const QList<QAbstractButton*> buttons =
        parent != nullptr ? parent->findChildren<QAbstractButton*>()
                          : navigator().findChildren<QAbstractButton*>() + window_->findChildren<QAbstractButton*>();
    for (QAbstractButton* button : buttons) {
        if (button->isVisible() && button->isEnabled() && button->text().remove('&').replace('\n', ' ') == buttonText) {
            QTest::mouseClick(button, Qt::LeftButton, {}, {8, button->height() / 2});
            return;
        }
    }
    if (!chooseFromMenuIn(parent != nullptr ? *parent : *window_, buttonText)) {
        throw std::runtime_error("No such button: " + buttonText.toStdString());
    }
}

QString WindowDriver::rows(const QString& name) {
    const QAbstractItemModel& model = *find<QAbstractItemView>(name).model();
    QStringList texts;
    for (int row = 0; row < model.rowCount(); ++row) {
        texts += model.index(row, 0).data().toString();
    }
    return texts.join('\n');
}

bool WindowDriver::chooseFromMenuIn(const QWidget& parent, const QString& text) {
    QList<QAction*> entries;
    for (const QToolButton* button : parent.findChildren<QToolButton*>()) {
        entries += button->isVisible() && button->menu() != nullptr ? button->menu()->actions() : QList<QAction*>();
    }
    while (!entries.isEmpty()) {
        QAction* entry = entries.takeFirst();
        if (QMenu* menu = QMenu::menuInAction(entry)) {
            emit menu->aboutToShow();
            entries += menu->actions();
        } else if (entry->text() == text && entry->isEnabled()) {
            entry->trigger();
            return true;
        }
    }
    return false;
}

void WindowDriver::go(const QString& place) {
    click(place, &find<PageBar>());
}

bool WindowDriver::unfold(const QWidget& parent) {
    QList<QToolButton*> folds = parent.findChildren<QToolButton*>();
    folds.removeIf([](const QToolButton* button) {
        return button->property("role") != "fold" || !button->isVisible() || button->isChecked();
    });
    std::ranges::for_each(folds, &QToolButton::click);
    return !folds.isEmpty();
}

void WindowDriver::askForGame(const char* game) {
    Preferences& preferences = workspace_->preferences();
    preferences.setChoices(*findGame(game), preferences.choices(*findGame(game)));
    clickOnCard(game, "New game…");
}

void WindowDriver::pick(const QString& box, const QString& text, QWidget* parent) {
    auto& choices = find<QComboBox>(box, parent);
    if (choices.findText(text) < 0) {
        throw std::runtime_error("No such choice: " + text.toStdString());
    }
    choices.setCurrentText(text);
}

QPlainTextEdit& WindowDriver::comment() {
    auto& field = *navigator().currentPage()->findChild<QPlainTextEdit*>("comment");
    if (field.isHidden()) {
        click("Edit");
    }
    return field;
}

QString WindowDriver::label(const QString& name) {
    // The message hides while it is empty.
    const auto* message = navigator().currentPage()->findChild<QLabel*>(name);
    return name == "message" && message->text().isEmpty() ? QString() : find<QLabel>(name).text();
}

void WindowDriver::switchSetting(const QString& text) {
    whenAsked([text](QDialog& dialog) {
        const QList<QCheckBox*> boxes = dialog.findChildren<QCheckBox*>();
        const auto box = std::ranges::find(boxes, text, &QCheckBox::text);
        dialog.accept();
        QVERIFY(box != boxes.end());
        (*box)->click();
    });
    go("Settings");
}

void WindowDriver::press(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    window_->activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(window_.get()));
    QTest::keyClick(window_->windowHandle(), key, modifiers);
}

QPoint WindowDriver::at(const std::string& point) {
    QApplication::processEvents();
    return board().positionOf(board().board().look().game().parsePoint(point));
}

void WindowDriver::clickAt(QPoint position, Qt::MouseButton button) {
    QTest::mouseClick(board().viewport(), button, {}, position);
}

void WindowDriver::clickMove(const std::string& from, const std::string& to) {
    clickAt(at(from));
    clickAt(at(to));
}

void WindowDriver::dragMove(QPoint from, QPoint to) {
    QTest::mousePress(board().viewport(), Qt::LeftButton, {}, from);
    QTest::mouseMove(board().viewport(), to);
    QTest::mouseRelease(board().viewport(), Qt::LeftButton, {}, to);
}

char WindowDriver::shownAt(const std::string& point) {
    board().settle();
    const Snapshot& shown = board().board().snapshot();
    const PieceId piece = shown.pieceAt(board().board().look().game().parsePoint(point));
    if (piece == kNoPiece) {
        return ' ';
    }
    return shown.pieces[piece].kind == kHiddenKind ? '?' : shown.pieces[piece].kind;
}

void WindowDriver::playOn(MatchRecord record) {
    std::vector<Participant> players(record.players.size(), {.level = 3});
    players[0] = {.person = true};
    playOn(std::move(record), players);
}

void WindowDriver::chooseOnBoard(const QString& text) {
    QApplication::processEvents();
    auto& menu = find<QMenu>({}, &board());
    for (QAction* action : menu.actions()) {
        if (action->text().startsWith(text)) {
            QTest::mouseClick(&menu, Qt::LeftButton, {}, menu.actionGeometry(action).center());
            return;
        }
    }
    throw std::runtime_error("No such entry: " + text.toStdString());
}

void WindowDriver::playOn(MatchRecord record, const std::vector<Participant>& players) {
    record.players = players;
    writeDocument(path("given.zqm"), record);
    answer("Play on");
    window_->openPaths({path("given.zqm")});
}

bool WindowDriver::waitForTurn() {
    return QTest::qWaitFor(
        [this] { return session().isPersonsTurn() || session().isOver() || session().isPersonDefeated(); }, 60'000);
}

} // namespace zhanqi::test
