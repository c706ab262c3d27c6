#pragma once

#include "core/puzzle/problems.h"
#include "core/session/background_job.h"
#include "views/style/limited_edits.h"
#include "views/style/widgets.h"

#include <QCheckBox>
#include <QDialog>
#include <QSpinBox>

namespace zhanqi {

/// Makes a problem of a position. It can be accepted once the computer has looked for other solutions.
class ProblemDialog : public QDialog {
public:
    /// The position is the end of `match`, and `following` may be its solution. `sets` are the titles on offer.
    ProblemDialog(QWidget* parent, Match match, std::vector<Move> following, const QStringList& sets,
                  const QString& suggestedSet);

    /// With the one problem.
    ProblemSet result() const;

private:
    void chooseSource();
    void takeLine(const std::vector<Move>& line, bool isWhole);
    Puzzle problem() const;
    void showSolution();
    void showCheck(const SolutionCheck& check);

    Match match_;
    Observation known_;
    std::vector<Move> following_;
    std::vector<Move> line_;
    std::vector<Move> rivals_;
    QComboBox* source_ = withName("source", new QComboBox);
    QSpinBox* length_ = withName("length", new QSpinBox);
    QLabel* solution_ = withName("solution", makeLabel());
    QLabel* finding_ = withName("finding", makeLabel({}, "message"));
    QCheckBox* acceptsRivals_ = new QCheckBox;
    NameEdit* caption_ = withName("caption", new NameEdit);
    QComboBox* set_;
    QWidget* accept_ = nullptr;
    BackgroundJob job_;
};

} // namespace zhanqi
