#pragma once

#include "app/main_window.h"
#include "app/startup_report.h"
#include "tests/support/files.h"

#include <QDialog>
#include <QPlainTextEdit>
#include <QTemporaryDir>
#include <QTest>

namespace zhanqi::test {

/// The file of the running game that was played last.
inline QString runningPath(Workspace& workspace) {
    const Game* game = workspace.savedGames().latest();
    return game != nullptr ? workspace.savedGames().pathOf(*game) : QString();
}

/// Each level of nested layouts hears of a change from the one inside it.
void settleLayouts();

/// The real main window on a data folder of its own, worked with mouse and keys. What is not on screen throws.
class WindowDriver {
public:
    /// In English and muted, with the computer at its instant pace.
    /// Without a folder, it makes one and removes it again.
    explicit WindowDriver(const QString& folder = {});
    ~WindowDriver();

    QString path(const QString& name) const { return folder_.filePath(name); }
    Workspace& workspace() { return *workspace_; }
    MainWindow& window() { return *window_; }
    Navigator& navigator() const { return window_->navigator(); }
    const GameSession& session() const { return *navigator().lastPlayed().session(); }
    std::vector<Ply> plies() const { return {session().history().begin(), session().history().end()}; }
    /// The running game with all its secrets.
    const MatchRecord& record() const { return navigator().lastPlayed().record(); }
    std::vector<MatchSummary> filedMatches() { return allMatches(workspace_->library()); }
    /// Drops the window without closing it, as a kill would, and starts again on the same folder.
    void restart();

    /// The first visible widget of that type, and of that object name if one is given. It opens the folds if it must.
    template <class Widget> Widget& find(const QString& name = {}, QWidget* parent = nullptr) {
        for (QWidget* widget : (parent != nullptr ? parent : window_.get())->findChildren<QWidget*>()) {
            auto* found = dynamic_cast<Widget*>(widget);
            if (found != nullptr && found->isVisible() && (name.isEmpty() || found->objectName() == name)) {
                return *found;
            }
        }
        if (unfold(parent != nullptr ? *parent : *window_)) {
            return find<Widget>(name, parent);
        }
        throw std::runtime_error("Not on screen: " + name.toStdString());
    }

    QString label(const QString& name);
    /// The studio's, which is opened for editing if it must be.
    QPlainTextEdit& comment();
    /// Those of a list, a line each.
    QString rows(const QString& name);
    /// A button, or else an entry in the menu of one.
    void click(const QString& buttonText, QWidget* parent = nullptr);
    /// A button of that game on the home page.
    void clickOnCard(const char* game, const QString& buttonText) { click(buttonText, &find<QWidget>(game)); }
    /// "New game…" on that game's card. Where nothing has been chosen yet, it offers the default level.
    void askForGame(const char* game);
    /// Clicks the check box, on whichever page of the settings it is.
    void switchSetting(const QString& text);
    /// A button of the bar.
    void go(const QString& place);
    /// An entry of the combo box with that name.
    void pick(const QString& box, const QString& text, QWidget* parent = nullptr);
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});

    /// Each of these queues a reply to the next modal dialog.
    void whenAsked(const std::function<void(QDialog&)>& reply) { replies_.push_back(reply); }
    void answer(const QString& buttonText);
    void answerWithFiles(const QStringList& paths);
    /// Takes every dialog for which no reply is queued.
    void otherwise(const std::function<void(QDialog&)>& reply) { otherwise_ = reply; }
    /// All the text of the dialogs replied to so far.
    QString dialogText() const { return dialogText_; }
    bool hasAnsweredAll() const { return replies_.isEmpty(); }

    BoardView& board() { return find<BoardView>(); }
    QPoint at(const std::string& point);
    void clickAt(QPoint position, Qt::MouseButton button = Qt::LeftButton);
    void clickMove(const std::string& from, const std::string& to);
    void dragMove(QPoint from, QPoint to);
    /// The kind shown there: '?' if it is hidden, and ' ' if the point is empty.
    char shownAt(const std::string& point);

    /// Opens the match as the person's own unfinished game, in the first seat, and plays on.
    void playOn(MatchRecord record);
    /// As playOn, with these players.
    void playOn(MatchRecord record, const std::vector<Participant>& players);
    /// Waits for the menu that the board opens, and chooses the entry that starts with this text.
    void chooseOnBoard(const QString& text);
    bool waitForTurn();

private:
    static bool chooseFromMenuIn(const QWidget& parent, const QString& text);
    /// False if none was closed.
    static bool unfold(const QWidget& parent);
    bool isAnotherWindows(const QWidget& dialog) const;
    void replyToDialog();

    QTemporaryDir scratch_;
    QDir folder_;
    std::unique_ptr<Workspace> workspace_;
    std::unique_ptr<MainWindow> window_;
    QList<std::function<void(QDialog&)>> replies_;
    std::function<void(QDialog&)> otherwise_;
    QString dialogText_;
    QTimer watch_;
};

} // namespace zhanqi::test
