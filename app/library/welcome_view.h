#pragma once

#include "core/game/game.h"
#include "views/style/widgets.h"

namespace zhanqi {

class Navigator;

/// What the library shows in place of an empty list: how to fill it, and the annotated games.
class WelcomeView : public QWidget {
public:
    /// Keeps the reference.
    WelcomeView(Navigator& navigator, QAction* import);

    void setInviting(bool invites) { invitation_->setVisible(invites); }

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeCard(const Game& game);

    Navigator& navigator_;
    QWidget* invitation_;
    QBoxLayout* cards_ = hbox({}, 10);
};

} // namespace zhanqi
