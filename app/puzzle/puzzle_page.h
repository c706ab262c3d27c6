#pragma once

#include "app/puzzle/puzzle_board.h"
#include "app/puzzle/puzzle_choice.h"
#include "views/panels/choice_bar.h"
#include "views/panels/figure_row.h"
#include "views/panels/game_tabs.h"
#include "views/panels/kind_pad.h"
#include "views/panels/message_box.h"
#include "views/panels/move_list.h"
#include "views/panels/page.h"
#include "views/style/widgets.h"

#include <QComboBox>

namespace zhanqi {

/// A puzzle: its board, and beside that the task, the hints and the person's progress.
class PuzzlePage : public Page {
    Q_OBJECT

public:
    struct Standing {
        QString rating;
        int solved = 0;
        int puzzles = 0;
        int streak = 0;
    };

    PuzzlePage();

    void setChoice(const GameLook& look, const PuzzleChoice& choice, std::vector<PuzzleChoice> kinds);
    /// The session must outlive its use here. `facts` go under the title.
    void setSession(PuzzleSession& session, const Text& facts, const Text& task);
    /// In place of a session.
    void showNone(const Text& why);
    void setProgress(const Standing& standing);
    void setSaveProblem(const std::optional<Reason>& problem);

    std::string rulesInForce() const override { return session_ != nullptr ? session_->header().options.rules() : ""; }
    QStringList ruleTopics() const override {
        return {session_ != nullptr ? QString::fromStdString(session_->theme()) : QString()};
    }

signals:
    void gameChosen(const zhanqi::Game* game);
    void choiceMade(const zhanqi::PuzzleChoice& choice);
    /// Empty for any.
    void rulesChosen(const QString& rules);
    void nextWanted();
    void readingWanted();
    void galleryWanted();
    void analysisWanted();

private:
    void offerChoices();
    void takeChoice();
    void showLine();
    void showState();

    const GameLook* look_ = nullptr;
    PuzzleChoice choice_;
    std::vector<PuzzleChoice> offered_;
    PuzzleSession* session_ = nullptr;
    Text facts_;
    Text task_;
    std::vector<Snapshot> views_;

    PuzzleBoard* board_ = new PuzzleBoard;
    GameTabs* tabs_;
    QComboBox* kinds_ = withName("kind", new QComboBox);
    QComboBox* grades_ = withName("grade", new QComboBox);
    QComboBox* rules_ = withName("rules", new QComboBox);
    FigureRow* figures_ =
        new FigureRow({Tr::later("Puzzle rating"), Tr::later("Solved"), Tr::later("Days in a row")}, "heading");
    QLabel* title_ = withName("puzzle", makeLabel({}, "title"));
    QLabel* factsLabel_ = makeLabel({}, "quiet");
    QLabel* taskLabel_ = withName("task", makeLabel({}, "reading"));
    MessageBox* message_ = new MessageBox;
    QLabel* saveWarning_ = withName("saveWarning", makeLabel({}, "warning"));
    ChoiceBar* choiceBar_ = new ChoiceBar;
    KindPad* answers_ = new KindPad;
    MoveListModel* moves_ = new MoveListModel(this);
    QListView* moveList_ = makeMoveList(moves_);
    QAction* reading_;
    QAction* hint_;
    QAction* analyse_;
    QAction* skip_;
    QAction* retract_;
    QAction* next_;
};

} // namespace zhanqi
