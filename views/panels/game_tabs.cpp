#include "views/panels/game_tabs.h"

#include "views/style/widgets.h"

namespace zhanqi {

GameTabs::GameTabs(const std::vector<const GameLook*>& looks) {
    QList<QAction*> tabs;
    for (const GameLook* look : looks) {
        const auto choose = [this, look] {
            current_->setChecked(true);
            emit chosen(&look->game());
        };
        tabs += tabs_[&look->game()] = makeAction(
            this, [look] { return look->title(); }, {}, choose);
    }
    setLayout(tabRow(tabs));
    layout()->setContentsMargins({});
    setCurrent(looks.front()->game());
}

void GameTabs::setCurrent(const Game& game) {
    current_ = tabs_.at(&game);
    current_->setChecked(true);
}

} // namespace zhanqi
