#pragma once

#include "app/navigator.h"
#include "views/style/widgets.h"

#include <QMainWindow>

namespace zhanqi {

/// The frame around the pages: their bar, their appearance, and what the desktop asks of a window.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// The workspace must outlive the window.
    explicit MainWindow(Workspace& workspace);
    ~MainWindow() override { delete takeCentralWidget(); }

    Navigator& navigator() const { return *navigator_; }
    /// A backup is restored, and anything else opened or imported.
    void openPaths(const QStringList& paths);
    /// Without a path, it asks for one.
    void restore(const QString& backup);
    /// Whether it has closed so as to be opened again on the data folder as that is now, or on another profile.
    bool wantsRestart() const { return wantsRestart_; }

protected:
    bool event(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    /// The one way by which a setting reaches the boards and everything else on screen.
    void applyPreferences();
    void changeProfile(const QString& profile);
    void showTitle();
    void showDraftProblem();

    Preferences& preferences_;
    Navigator* navigator_;
    QLabel* draftWarning_ = withName("draftWarning", makeLabel({}, "warning"));
    bool wantsRestart_ = false;
    /// Text is scaled once the window has kept its size for a moment.
    QTimer afterResize_;
};

} // namespace zhanqi
