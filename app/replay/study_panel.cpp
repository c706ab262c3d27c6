#include "app/replay/study_panel.h"

namespace zhanqi {

StudyPanel::StudyPanel(ReplayEditor& editor, ReplayBoard& board, Preferences& preferences,
                       QList<StudioPanel> gamePanels)
    : analysis_(new AnalysisPanel(lookOf(editor.line().game()), board.board(), preferences,
                                  [&editor] { return editor.line().positionForAdvice(); })),
      tree_(new TreePanel(editor.line())), panels_(std::move(gamePanels)) {
    ReplayLine& line = editor.line();
    panels_.prepend({tree_, makeAction(&board, Tr::later("Tree"), {"B"}, {})});
    search_ = makeAction(&board, Tr::later("Search in comments"), QKeySequence::Find, [this] {
        panels_.first().toggle->setChecked(true);
        tree_->beginSearch();
    });
    leaveOut_ = makeToggle(&board, Tr::later("Exclude moves"), {"X"});
    stepThrough_ = makeAction(&board, Tr::later("Step through"), {"S"}, [this, &editor] {
        editor.previewAnalysis(analysis_->chosenLines(), analysis_->scoreLabels(), analysis_->conclusion());
    });
    addLines_ = makeAction(&board, Tr::later("Add to the tree"), {"K"}, [this, &editor] {
        stepThrough_->trigger();
        editor.keepPreview();
    });
    goalBox_->setFocusPolicy(Qt::NoFocus);
    bindText(goalBox_, "toolTip", Tr::later("What to look for"));
    offerGoals(lookOf(line.game()), board);
    QToolButton* more = makeMoreButton(QList<QAction*>{addLines_, leaveOut_, nullptr} + goals_ +
                                       QList<QAction*>{nullptr, analysis_->optionsMenu().menuAction()});
    setLayoutOf(analysisPart_, vbox({goalBox_, {analysis_, 1}, hbox({makeButton(stepThrough_), more})}, 4));
    goalBox_->setVisible(goalBox_->count() > 1);
    QBoxLayout* column = setLayoutOf(this, vbox({{analysisPart_, 1}}, 10));
    for (const auto& [widget, toggle] : panels_) {
        column->addWidget(widget, 1);
        toggle->setCheckable(true);
        connect(toggle, &QAction::toggled, this, &StudyPanel::showState);
    }

    connect(analysis_->toggle(), &QAction::toggled, this, &StudyPanel::showState);
    connect(analysis_, &AnalysisPanel::changed, this, &StudyPanel::showState);
    connect(analysis_, &AnalysisPanel::lineActivated, stepThrough_, &QAction::trigger);
    connect(goalBox_, &QComboBox::activated, this, [this](int goal) { goals_[goal]->trigger(); });
    connect(leaveOut_, &QAction::toggled, this, [this, &board](bool isOn) {
        board.setPicksPoints(isOn);
        if (isOn) {
            analysis_->toggle()->setChecked(true);
        }
    });
    connect(&board, &ReplayBoard::pointPicked, this,
            [this](Point point) { analysis_->toggleLeftOut(Move::place(point)); });
    connect(&line, &ReplayLine::moved, this, [this, &line] {
        leaveOut_->setChecked(false);
        analysis_->reset(line.viewpoint());
    });
    analysis_->reset(line.viewpoint());
}

QList<QAction*> StudyPanel::toggles() const {
    QList<QAction*> all;
    std::ranges::transform(panels_, std::back_inserter(all), &StudioPanel::toggle);
    return all;
}

void StudyPanel::offerGoals(const GameLook& look, QWidget& board) {
    std::vector<std::string> goals = look.game().info().goals;
    goals.insert(goals.begin(), std::string());
    for (const std::string& goal : goals) {
        const Text name = goal.empty() ? Tr::later("Best moves") : look.info().goals.at(goal).name;
        goals_ +=
            makeAction(&board, name, QString("F%1").arg(5 + goals_.size()), [this, goal] { analysis_->setGoal(goal); });
        addChoice(goalBox_, name, QString::fromStdString(goal));
    }
    leaveOut_->setVisible(goals.size() > 1);
}

void StudyPanel::showState() {
    const bool analyses = analysis_->toggle()->isChecked();
    analysisPart_->setVisible(analyses);
    for (const auto& [widget, toggle] : panels_) {
        widget->setVisible(toggle->isChecked());
    }
    setVisible(analyses || std::ranges::any_of(toggles(), &QAction::isChecked));
    leaveOut_->setChecked(leaveOut_->isChecked() && analyses);
    goalBox_->setCurrentIndex(goalBox_->findData(QString::fromStdString(analysis_->goal())));
    const bool hasLines = !analysis_->chosenLines().empty();
    stepThrough_->setEnabled(hasLines);
    addLines_->setEnabled(hasLines);
}

} // namespace zhanqi
