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

/// Each game's book of rules and strategy, a page at a time, with contents and search.
class RulesPage : public Page {
    Q_OBJECT

public:
    explicit RulesPage(Navigator& navigator);

    /// Opens at the first of the topics that has a page, or else at the `rules` in force, which may be empty.
    void showRulesOf(const GameLook& game, const std::string& rules = {}, const QStringList& topics = {});

private:
    void load(const GameLook& look);
    /// The first page if none of them is an anchor.
    int pageOn(const QStringList& anchors) const;
    void turnTo(int page);
    /// Lists only the pages that have the words, and goes to the next of them if asked to or if it must.
    void search(bool onward);
    void highlight();

    Navigator& navigator_;
    const GameLook* look_ = nullptr;
    std::vector<RulePage> pages_;
    int page_ = 0;
    const GameLook* played_ = nullptr;
    std::string rulesInForce_;

    GameTabs* games_ = new GameTabs;
    QLineEdit* search_ = new QLineEdit;
    QLabel* matches_ = withName("matches", makeLabel({}, "quiet"));
    QListWidget* contents_ = new QListWidget;
    QLabel* inForce_ = withName("inForce", makeLabel({}, "quiet"));
    QTextBrowser* browser_ = new QTextBrowser;
    QBoxLayout* spread_ = hbox({}, 12);
    QWidget* figure_ = nullptr;
};

} // namespace zhanqi
