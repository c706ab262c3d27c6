#pragma once

#include "app/home/game_card.h"
#include "app/home/profile_button.h"
#include "views/panels/page.h"
#include "views/style/widgets.h"

namespace zhanqi {

class Navigator;

/// A card for each game.
class HomePage : public Page {
    Q_OBJECT

public:
    explicit HomePage(Navigator& navigator);

    void setNotice(const Text& notice);
    /// It does so by itself whenever it is shown.
    void refresh();

signals:
    void profileChosen(const QString& profile);

protected:
    void showEvent(QShowEvent* /*event*/) override { refresh(); }

private:
    void showGreeting();

    Workspace& workspace_;
    std::map<const Game*, GameCard*> cards_;
    ProfileButton* profile_ = new ProfileButton(workspace_);
    QLabel* greeting_ = withName("greeting", makeLabel({}, "quiet"));
};

} // namespace zhanqi
