#include "app/replay/study_panel.h"

#include "dialogs/prompts.h"
#include "views/style/widgets.h"

#include <QPushButton>

namespace zhanqi {

StudyPanel::StudyPanel(ReplayBoard& board, ExplorerPanel* explorer)
    : board_(board), analysis_(new AnalysisPanel(board.board(), askEngine)), explorer_(explorer) {
    constexpr int kWidth = 284;
    treeToggle_ = makeAction(&board, Tr::later("Tree"), {"B"}, {});
    treeToggle_->setCheckable(true);
    search_ = makeAction(&board, Tr::later("Search in comments"), QKeySequence::Find, [this] {
        treeToggle_->setChecked(true);
        tree_->beginSearch();
    });
    leaveOut_ = makeAction(&board, Tr::later("Leave moves out"), {"X"}, {});
    leaveOut_->setCheckable(true);
    stepThrough_ =
        makeAction(&board, Tr::later("Step through"), {"S"}, [this] { line_->tryOut(analysis_->chosenLines()); });
    addLines_ = makeAction(&board, Tr::later("Add to the tree"), {}, [this] {
        line_->tryOut(analysis_->chosenLines());
        line_->keepTemporaryLines();
    });
    goalBox_->setObjectName("goal");
    goalBox_->setFocusPolicy(Qt::NoFocus);
    bindText(goalBox_, "toolTip", Tr::later("What to look for"));
    auto* options = new QPushButton;
    options->setFocusPolicy(Qt::TabFocus);
    options->setMenu(&analysis_->optionsMenu());
    bindText(options, "text", Tr::later("Options"));

    auto* top = new QHBoxLayout;
    top->addWidget(goalBox_, 1);
    top->addWidget(options);
    auto* part = new QVBoxLayout(analysisPart_);
    part->setContentsMargins({});
    part->setSpacing(4);
    part->addLayout(top);
    part->addWidget(analysis_, 1);
    part->addLayout(buttonRow({stepThrough_, addLines_}));
    part->addWidget(makeButton(leaveOut_));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(12, 8, 12, 10);
    column->setSpacing(10);
    column->addWidget(analysisPart_, 1);
    column->addWidget(tree_, 1);
    column->addWidget(explorer_, 1);
    setScaledWidth(this, kWidth);

    connect(treeToggle_, &QAction::toggled, this, &StudyPanel::showState);
    connect(explorer_->toggle(), &QAction::toggled, this, &StudyPanel::showState);
    connect(analysis_->toggle(), &QAction::toggled, this, &StudyPanel::showState);
    connect(analysis_, &AnalysisPanel::changed, this, &StudyPanel::showState);
    connect(analysis_, &AnalysisPanel::lineActivated, stepThrough_, &QAction::trigger);
    connect(goalBox_, &QComboBox::activated, this, [this](int goal) { goals_->actions()[goal]->trigger(); });
    connect(leaveOut_, &QAction::toggled, this, [this](bool isOn) {
        board_.setPicksPoints(isOn);
        if (isOn) {
            analysis_->toggle()->setChecked(true);
        }
    });
    connect(&board, &ReplayBoard::pointPicked, this,
            [this](Point point) { analysis_->toggleLeftOut(Move::place(point)); });
    whenRestyled(this, [this] { offerGoals(); });
}

void StudyPanel::setLine(ReplayLine& line) {
    line_ = &line;
    tree_->setLine(line);
    leaveOut_->setChecked(false);
    connect(&line, &ReplayLine::moved, this, [this] { leaveOut_->setChecked(false); });
    offerGoals();
}

void StudyPanel::offerGoals() {
    menu_->setTitle(Tr::tr("Analysis"));
    if (line_ == nullptr) {
        return;
    }
    const GameLook& look = lookOf(*line_->header().game);
    std::vector<std::string> goals = look.game().info().goals;
    goals.insert(goals.begin(), std::string());
    qDeleteAll(goals_->actions());
    goalBox_->clear();
    for (const std::string& goal : goals) {
        const QString name = goal.empty() ? Tr::tr("Best moves") : look.narrator().goalName(goal);
        QAction* action = goals_->addAction(name);
        action->setShortcut(QString("F%1").arg(5 + goalBox_->count()));
        connect(action, &QAction::triggered, this, [this, goal] { analysis_->setGoal(goal); });
        goalBox_->addItem(name, QString::fromStdString(goal));
    }
    board_.addActions(goals_->actions());
    goalBox_->setEnabled(goals.size() > 1);
    leaveOut_->setVisible(goals.size() > 1);
    menu_->clear();
    menu_->addAction(analysis_->toggle());
    menu_->addActions(goals_->actions());
    menu_->addSeparator();
    menu_->addActions({leaveOut_, stepThrough_, addLines_, analysis_->optionsMenu().menuAction()});
    showState();
}

void StudyPanel::showState() {
    const bool analyses = analysis_->toggle()->isChecked();
    analysisPart_->setVisible(analyses);
    tree_->setVisible(treeToggle_->isChecked());
    explorer_->setVisible(explorer_->toggle()->isChecked());
    setVisible(analyses || treeToggle_->isChecked() || explorer_->toggle()->isChecked());
    leaveOut_->setChecked(leaveOut_->isChecked() && analyses);
    goalBox_->setCurrentIndex(goalBox_->findData(QString::fromStdString(analysis_->goal())));
    const bool hasLines = !analysis_->chosenLines().empty();
    stepThrough_->setEnabled(hasLines);
    addLines_->setEnabled(hasLines);
}

} // namespace zhanqi
