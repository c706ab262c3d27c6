#include "dialogs/problem_dialog.h"

#include "views/game/narration.h"
#include "views/prompts/prompts.h"
#include "views/style/theme.h"
#include "views/text/advice_text.h"
#include "views/text/reason_text.h"

#include <QFormLayout>
#include <QPushButton>

namespace zhanqi {
namespace {

enum SolutionSource { Following, Analysed };

/// A line with more of the solver's moves is the rest of a game, and only its first is asked for at first.
constexpr int kLongestSuggested = 10;

} // namespace

ProblemDialog::ProblemDialog(QWidget* parent, Match match, std::vector<Move> following, const QStringList& sets,
                             const QString& suggestedSet)
    : QDialog(parent), match_(std::move(match)), following_(std::move(following)),
      set_(withName("set", makeTitleBox(sets, suggestedSet))) {
    setWindowTitle(Tr::tr("Make a problem"));
    const Referee referee = match_.refereeAtEnd();
    known_ = referee.observe(referee.turn());
    source_->addItems({Tr::tr("The moves that follow here"), Tr::tr("The computer's")});
    const bool hasFollowing = !problemAt(match_, match_.tree.mainLine(), following_, 1).solution.empty();
    source_->setCurrentIndex(hasFollowing ? Following : Analysed);
    source_->setEnabled(hasFollowing);
    caption_->setPlaceholderText(Tr::tr("What the solver is to do"));
    acceptsRivals_->setText(Tr::tr("Accept the moves that are as good"));
    acceptsRivals_->setChecked(true);
    auto* form = new QFormLayout(this);
    form->setSizeConstraint(QLayout::SetFixedSize);
    setScaledWidth(finding_, 480);
    form->addRow(Tr::tr("Caption"), caption_);
    form->addRow(Tr::tr("Set", "of problems"), set_);
    form->addRow(Tr::tr("Solution"), source_);
    form->addRow(Tr::tr("Moves to find"), length_);
    form->addRow(QString(), solution_);
    form->addRow(finding_);
    form->addRow(acceptsRivals_);
    form->addRow(makeDialogButtons(*this, Tr::tr("Add to the set")));
    accept_ = findChild<QPushButton*>("accept");
    connect(source_, &QComboBox::currentIndexChanged, this, &ProblemDialog::chooseSource);
    connect(length_, &QSpinBox::valueChanged, this, &ProblemDialog::showSolution);
    chooseSource();
}

void ProblemDialog::chooseSource() {
    accept_->setEnabled(false);
    acceptsRivals_->hide();
    if (source_->currentIndex() == Following) {
        takeLine(following_, true);
        return;
    }
    solution_->clear();
    length_->setEnabled(false);
    finding_->setText(Tr::tr("Thinking…"));
    job_.start([game = match_.game,
                known = known_](const std::stop_token& stop) { return analyseProblem(*game, known, {}, stop); },
               [this](const Analysis& analysis) {
                   const Appraisal& best = analysis.moves.front();
                   const bool foresees = !best.line.empty() && !match_.game->hidesPieces(match_.start);
                   takeLine(foresees ? best.line : std::vector{best.move}, best.winIn > 0);
               },
               [this](const Reason& reason) { finding_->setText(reasonText(reason)); });
}

void ProblemDialog::takeLine(const std::vector<Move>& line, bool isWhole) {
    line_ = line;
    const int most = problemAt(match_, match_.tree.mainLine(), line_, MoveTree::kMaxDepth).length;
    if (most == 0) {
        finding_->setText(reasonText(Code::NoSolution));
        return;
    }
    length_->setEnabled(most > 1);
    length_->setRange(1, most);
    length_->setValue(isWhole && most <= kLongestSuggested ? most : 1);
    showSolution();
    finding_->setText(Tr::tr("Looking for other solutions…"));
    job_.start([game = match_.game, known = known_,
                first = line.front()](const std::stop_token& stop) { return checkSolution(*game, known, first, stop); },
               [this](const SolutionCheck& check) { showCheck(check); },
               [this](const Reason& reason) { finding_->setText(reasonText(reason)); });
}

Puzzle ProblemDialog::problem() const {
    return problemAt(match_, match_.tree.mainLine(), line_, length_->value());
}

void ProblemDialog::showSolution() {
    solution_->setText(movesText(lookOf(*match_.game), problem().solution));
}

void ProblemDialog::showCheck(const SolutionCheck& check) {
    const auto named = [this](const std::vector<Appraisal>& moves) {
        QStringList names;
        for (const Appraisal& each : moves) {
            names += Tr::tr("%1 (%2)", "a move and its score")
                         .arg(moveName(lookOf(*match_.game), each.move), verdictText(each));
        }
        return listText(names);
    };
    QStringList lines{check.listed ? Tr::tr("The first move: %1.").arg(named({*check.listed}))
                                   : Tr::tr("The computer cannot judge the first move.")};
    if (!check.rivals.empty()) {
        lines += (check.isBeaten ? Tr::tr("It is not the best. Compare %1.") : Tr::tr("As good: %1."))
                     .arg(named(check.rivals));
    } else if (check.listed) {
        lines += Tr::tr("The computer finds no other move that is as good.");
    }
    if (!check.slowerWins.empty()) {
        lines += Tr::tr("Slower wins, which do not count: %1.").arg(named(check.slowerWins));
    }
    finding_->setText(lines.join('\n'));
    setRole(*finding_, check.isBeaten ? "warning" : "message");
    rivals_.clear();
    std::ranges::transform(check.rivals, std::back_inserter(rivals_), &Appraisal::move);
    acceptsRivals_->setVisible(!rivals_.empty());
    accept_->setEnabled(true);
}

ProblemSet ProblemDialog::result() const {
    Puzzle made = problem();
    made.caption = caption_->text().simplified().toStdString();
    made.alternatives = acceptsRivals_->isChecked() ? rivals_ : std::vector<Move>();
    return {match_.game, titleIn(*set_).toStdString(), false, {made}};
}

} // namespace zhanqi
