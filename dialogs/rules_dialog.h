#pragma once

#include "views/style/widgets.h"
#include "views/teaching/rule_book.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QListWidget;
class QTabBar;
class QTextBrowser;

namespace zhanqi {

/// The rules of each game, with contents and search. It is modeless, so it can stay open beside a game.
class RulesDialog : public QDialog {
    Q_OBJECT

public:
    explicit RulesDialog(QWidget* parent);

    /// Opens at the section on `topic`, or else at the one on the `rules` in force. Either may be empty.
    void showRulesOf(const GameLook& game, const std::string& rules = {}, const QString& topic = {});

signals:
    void lessonWanted(const zhanqi::Game* game);

private:
    const GameLook& look() const;
    void load();
    void showRulesInForce();
    void goToSection(int row);
    void followScrolling();
    void search(bool onward);

    QTabBar* games_;
    QLineEdit* search_;
    QListWidget* contents_;
    QLabel* inForce_ = withName("inForce", makeLabel({}, "message"));
    QLabel* matches_ = withName("matches", makeLabel({}, "quiet"));
    QTextBrowser* browser_;
    std::vector<RuleSection> sections_;
    const GameLook* played_ = nullptr;
    std::string rulesInForce_;
};

} // namespace zhanqi
