#pragma once

#include "views/board/board_view.h"
#include "views/panels/message_box.h"

namespace zhanqi {

/// The tools for editing one kind of formation. It owns what is being edited, and makes a board for its page to show.
class Workbench : public QWidget {
    Q_OBJECT

public:
    virtual BoardView& board() = 0;
    /// Shows the work as the bottom seat's, on the board of a match that starts as that seat will see it. Load a
    /// formation afterwards.
    virtual void setStage(const Framing& framing, const Snapshot& start) = 0;
    /// Forgets the undo history.
    virtual void load(const Formation& formation) = 0;
    /// One step to undo.
    virtual void replace(const Formation& formation) = 0;
    virtual Formation formation() const = 0;

    MessageBox& message() { return *message_; }
    /// Those that have no button, for the page's menu.
    const QList<QAction*>& menuActions() const { return menuActions_; }

signals:
    void changed();
    /// The person has made a whole position with these tools.
    void playWanted(const zhanqi::Start& position);

protected:
    void addToMenu(const QList<QAction*>& actions) { menuActions_ += actions; }
    /// The functions may throw Refusal, which is shown as a message.
    void addCopyAction(const Text& text, const QKeySequence& shortcut, const std::function<QString()>& asText);
    void addPasteAction(const std::function<void(const QString&)>& paste);

private:
    MessageBox* message_ = new MessageBox;
    QList<QAction*> menuActions_;
};

} // namespace zhanqi
