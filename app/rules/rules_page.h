#pragma once

#include "views/panels/game_tabs.h"
#include "views/panels/page.h"
#include "views/style/widgets.h"
#include "views/teaching/rule_book.h"

#include <QLineEdit>
#include <QListWidget>
#include <QTextBrowser>

namespace zhanqi {

class Navigator;

/// The rules of each game, with contents and search.
class RulesPage : public Page {
    Q_OBJECT

public:
    explicit RulesPage(Navigator& navigator);

    /// Opens at the section on `topic`, or else at the one on the `rules` in force. Either may be empty.
    void showRulesOf(const GameLook& game, const std::string& rules = {}, const QString& topic = {});

private:
    void load(const GameLook& look);
    void showRulesInForce();
    void goToSection(int row);
    void followScrolling();
    void search(bool onward);

    const GameLook* look_ = nullptr;
    GameTabs* games_ = new GameTabs;
    QLineEdit* search_ = new QLineEdit;
    QListWidget* contents_ = new QListWidget;
    QLabel* inForce_ = withName("inForce", makeLabel({}, "message"));
    QLabel* matches_ = withName("matches", makeLabel({}, "quiet"));
    QTextBrowser* browser_ = new QTextBrowser;
    std::vector<RuleSection> sections_;
    const GameLook* played_ = nullptr;
    std::string rulesInForce_;
};

} // namespace zhanqi
