#pragma once

#include "core/library/player_report.h"
#include "core/session/background_job.h"
#include "views/style/widgets.h"

#include <QComboBox>
#include <QTreeWidget>

namespace zhanqi {

class Navigator;

/// What costs a player most across their games: the person at this computer, or anyone whom the library names.
class ReportView : public QWidget {
    Q_OBJECT

public:
    explicit ReportView(Navigator& navigator);

    void setGame(const Game& game);

protected:
    void showEvent(QShowEvent* /*event*/) override { read(); }

private:
    bool isOwn() const { return players_->currentIndex() <= 0; }
    void read();
    void reviewMore();
    void showReport();
    void showTheme();
    /// See ReviewedMove::theme: the one chosen in the table, or else the costliest. Empty if there is none.
    std::string chosenTheme() const;

    Navigator& navigator_;
    const Game* game_ = nullptr;
    PlayerReport report_;
    QComboBox* players_ = withName("player", new QComboBox);
    QLabel* count_ = withName("reviewed", makeLabel({}, "quiet"));
    QTreeWidget* table_;
    QLabel* theme_ = withName("theme", makeLabel({}, "title"));
    QLabel* advice_ = withName("advice", makeLabel({}, "reading"));
    QLabel* habitsHeading_ = makeLabel(Tr::later("Habits"), "heading");
    QLabel* habits_ = withName("habits", makeLabel());
    QAction* reviewMore_;
    QAction* practise_;
    BackgroundJob reading_;
};

} // namespace zhanqi
