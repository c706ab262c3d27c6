#include "app/replay/review_bar.h"

#include "views/game/game_look.h"

#include <QProgressBar>

namespace zhanqi {

ReviewBar::ReviewBar(Reviewer& reviewer, ReplayLine& line, QWidget& board, MessageBox& message, QAction* lessons)
    : reviewer_(reviewer), line_(line) {
    toggle_ = makeToggle(&board, Tr::later("Review"), {}, [this] {
        if (toggle_->isChecked() && !reviewer_.isRunning() && !line_.accuracies().contains(line_.chartedSeat())) {
            reviewer_.start();
        }
    });
    commands_ = {makeAction(&board, Tr::later("Review, or look longer"), {"R"},
                            [this] {
                                toggle_->setChecked(true);
                                const std::vector<ReviewedMove> review = line_.chartedReview();
                                const bool isDone =
                                    isComplete(review) && line_.accuracies().size() == line_.header().seats.size();
                                isDone ? reviewer_.lookLonger(review) : reviewer_.start();
                            }),
                 makeAction(&board, Tr::later("Next key move"), {"N"}, [this] { goToNextMark(); }), lessons};
    QToolButton* next = makeButton(commands_.last());
    next->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    auto* bar = new QProgressBar;
    auto* cancel = new QPushButton;
    bindText(cancel, "text", Tr::later("Cancel"));
    bindText(bar, "accessibleName", Tr::later("Review"));
    bindText(accuracies_, "toolTip", Tr::later("The best move scores 100, and a bad one 0."));
    setLayoutOf(work_, hbox({{bar, 1}, cancel}));
    setLayoutOf(verdict_, hbox({{accuracies_, 1}, next}));
    setLayoutOf(this, vbox({verdict_, work_}));

    connect(toggle_, &QAction::toggled, this, &ReviewBar::showState);

    connect(cancel, &QPushButton::clicked, &reviewer, &Reviewer::stop);
    connect(&line, &ReplayLine::lineChanged, this, &ReviewBar::showState);
    connect(&reviewer, &Reviewer::progressed, this, [this, bar](double share) {
        bar->setValue(qCeil(100 * share));
        showState();
    });
    connect(&reviewer, &Reviewer::finished, this, [this, &message] {
        showState();
        sumUp(message);
    });
    connect(&reviewer, &Reviewer::failed, this, [this, &message](const Reason& reason) {
        showState();
        message.warn(reason);
    });
    whenRestyled(this, [this] { showState(); });
}

void ReviewBar::showState() {
    QStringList figures;
    for (const auto& [seat, accuracy] : line_.accuracies()) {
        figures += QString("%1\u00a0%2%")
                       .arg(lookOf(line_.game()).seatLabel(line_.snapshot(), seat))
                       .arg(qRound(100 * accuracy));
    }
    accuracies_->setText(Tr::tr("Accuracy: %1").arg(figures.join("  ")));
    const bool tells = toggle_->isChecked() && !figures.isEmpty();
    verdict_->setVisible(tells);
    work_->setVisible(reviewer_.isRunning());
    commands_.first()->setEnabled(!reviewer_.isRunning());
    setVisible(reviewer_.isRunning() || tells);
}

void ReviewBar::sumUp(MessageBox& message) const {
    int judged = 0;
    int marked = 0;
    for (int ply = 1; ply <= line_.length(); ++ply) {
        judged += line_.reviewAt(ply) != nullptr ? 1 : 0;
        marked += isKeyMove(ply) ? 1 : 0;
    }
    // The user may be reading about a marked move already.
    if (!isKeyMove(line_.ply())) {
        message.say([judged, marked] { return Tr::tr("Moves reviewed: %1. Key moves: %2.").arg(judged).arg(marked); });
    }
}

bool ReviewBar::isKeyMove(int ply) const {
    const ReviewedMove* move = line_.reviewAt(ply);
    return (move != nullptr && move->isMarked()) ||
           std::ranges::count(line_.turningPoints(), ply, &TurningPoint::ply) > 0;
}

void ReviewBar::goToNextMark() {
    toggle_->setChecked(!line_.accuracies().empty() || toggle_->isChecked());
    for (int step = 1; step <= line_.length(); ++step) {
        const int ply = (line_.ply() + step) % (line_.length() + 1);
        if (isKeyMove(ply)) {
            line_.goTo(ply);
            return;
        }
    }
}

} // namespace zhanqi
