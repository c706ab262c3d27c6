#pragma once

#include "views/formation/formation_board.h"
#include "views/panels/message_box.h"

namespace zhanqi {

/// The buttons, messages and advice that go with a formation board.
class FormationTools : public QWidget {
public:
    FormationTools(FormationDraft& draft, FormationBoard& board);

    MessageBox& message() { return *message_; }
    /// For a page that has room for them; the actions are among actions() in any case.
    QLayout* makeClipboardButtons() const;

private:
    void addClipboardActions();
    void refresh();

    FormationDraft& draft_;
    FormationBoard& board_;
    MessageBox* message_ = new MessageBox(3);
    QLabel* advice_;
    QAction* fill_ = nullptr;
    QAction* copyLetters_ = nullptr;
    QAction* copyNames_ = nullptr;
    QAction* paste_ = nullptr;
};

} // namespace zhanqi
