#pragma once

#include "app/home/game_card.h"
#include "views/panels/page.h"
#include "views/style/widgets.h"

#include <QToolButton>

namespace zhanqi {

class Navigator;

/// A card for each game, under buttons for the other pages.
class HomePage : public Page {
    Q_OBJECT

public:
    /// Each of the `places` has an icon.
    HomePage(Navigator& navigator, const QList<QAction*>& places);

    void setNotice(const Text& notice);
    /// It does so by itself whenever it is shown.
    void refresh();

protected:
    void showEvent(QShowEvent* /*event*/) override { refresh(); }
    void resizeEvent(QResizeEvent* event) override;

private:
    void showGreeting();

    Workspace& workspace_;
    std::map<const Game*, GameCard*> cards_;
    QList<QToolButton*> places_;
    QLabel* greeting_ = withName("greeting", makeLabel({}, "quiet"));
};

} // namespace zhanqi
