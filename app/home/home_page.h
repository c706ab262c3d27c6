#pragma once

#include "app/home/game_card.h"
#include "views/panels/page.h"

#include <QToolButton>

namespace zhanqi {

/// A card for each game, under buttons for the other pages.
class HomePage : public Page {
    Q_OBJECT

public:
    using Glances = std::function<std::optional<Glance>(const Game&)>;

    /// `running` gives a game's running match. Each of the `places` has an icon.
    HomePage(Workspace& workspace, Glances running, const QList<QAction*>& places);

    void setNotice(const Text& notice);
    /// It does so by itself whenever it is shown.
    void refresh();

signals:
    void chosen(const zhanqi::Game* game, zhanqi::Intent intent);

protected:
    void showEvent(QShowEvent* /*event*/) override { refresh(); }
    void resizeEvent(QResizeEvent* event) override;

private:
    void showGreeting();

    Workspace& workspace_;
    Glances running_;
    std::map<const Game*, GameCard*> cards_;
    QList<QToolButton*> places_;
    QLabel* greeting_;
};

} // namespace zhanqi
