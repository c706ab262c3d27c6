#include "views/siguo/trial_dialog.h"

#include "core/siguo/board.h"
#include "core/siguo/siguo_game.h"
#include "views/siguo/siguo_look.h"
#include "views/siguo/trial_text.h"
#include "views/style/artwork.h"
#include "views/text/reason_text.h"

#include <QGridLayout>
#include <QThread>

namespace zhanqi::siguo {
namespace {

constexpr std::chrono::milliseconds kTrialTime(40'000);
/// The interval is then under a point either way, and a fast machine need not go on.
constexpr int kMostTrialGames = 14'000;
constexpr int kTrialBarSteps = 1000;

} // namespace

TrialDialog::TrialDialog(Formation formation, const std::string& rules, QWidget* parent)
    : QDialog(parent), formation_(std::move(formation)) {
    setWindowTitle(Tr::tr("Test this formation"));
    rules_->setAccessibleName(Tr::tr("Rules"));
    for (const std::string& name : game().info().rules()) {
        rules_->addItem(look().rulesName(name), QString::fromStdString(name));
    }
    rules_->setCurrentIndex(std::max(0, rules_->findData(QString::fromStdString(rules))));
    bar_->setRange(0, kTrialBarSteps);
    bar_->setTextVisible(false);
    bar_->setFixedHeight(6);
    bar_->setAccessibleName(windowTitle());
    // Room for the figures to come, so that nothing jumps.
    interval_->setMinimumHeight(2 * fontMetrics().lineSpacing());
    fates_->setMinimumSize(520, 5 * fontMetrics().lineSpacing() + 4);
    board_->setStage(look(), {.colours = seatColours(game()), .extent = Framing::Extent::OwnArea});
    board_->setFixedSize(300, 258);
    board_->setFocusPolicy(Qt::NoFocus);

    QBoxLayout* heading = hbox({{score_, 1}, rules_});
    auto* swaps = new QGridLayout;
    swaps->setColumnStretch(0, 1);
    for (int at = 0; at < std::ssize(swapLabels_); ++at) {
        swaps->addWidget(swapLabels_[at] = makeLabel(), at, 0);
        swaps->addWidget(swapButtons_[at] = new QPushButton(Tr::tr("Swap", "two pieces")), at, 1);
        swapButtons_[at]->setObjectName("swap");
        swapButtons_[at]->setAutoDefault(false);
        connect(swapButtons_[at], &QPushButton::clicked, this, [this, at] { take(swaps_[at]); });
    }
    auto* close = new QPushButton(Tr::tr("Close"));
    connect(close, &QPushButton::clicked, this, &QDialog::accept);

    QBoxLayout* column =
        vbox({heading,
              bar_,
              interval_,
              whenKnown_,
              makeLabel(Tr::later("How it loses"), "title"),
              fates_,
              makeLabel(Tr::later("Swaps that would help most"), "title"),
              swaps,
              noSwap_,
              makeLabel(Tr::later("The gains are estimates from the computer's games against itself."), "quiet"),
              {}});
    setLayout(hbox({vbox({board_, {}}), {column, 1}}));
    column->addWidget(close, 0, Qt::AlignRight);

    connect(rules_, &QComboBox::currentIndexChanged, this, &TrialDialog::start);
    start();
}

void TrialDialog::start() {
    score_->setText(Tr::tr("Playing trial games…"));
    interval_->clear();
    whenKnown_->clear();
    fates_->clear();
    bar_->setValue(0);
    board_->showPosition(setUp().picture(formation_, South));
    noSwap_->clear();
    offerSwaps({});
    clock_.start();
    const auto progress = job_.channel<FormationTrial>([this](const FormationTrial& trial) { showTrial(trial); });
    const SearchLimits limits{.time = kTrialTime, .nodes = kMostTrialGames, .threads = QThread::idealThreadCount()};
    job_.start(
        [formation = formation_, chosen = rulesNamed(rules()), limits, progress](const std::stop_token& stop) {
            return tryFormation(Model::builtIn(), formation, chosen, limits, progress, stop);
        },
        [this](const FormationTrial& trial) { conclude(trial); },
        [this](const Reason& reason) { score_->setText(reasonText(reason)); });
}

void TrialDialog::conclude(const FormationTrial& trial) {
    job_.cancel();
    showTrial(trial);
    bar_->setValue(kTrialBarSteps);
}

void TrialDialog::showTrial(const FormationTrial& trial) {
    score_->setText(trialScoreText(trial.tally));
    interval_->setText(trialIntervalText(trial.tally));
    whenKnown_->setText(whenKnownText(trial.whenKnown));
    fates_->setText("• " + fatesText(trial).join("\n• "));
    noSwap_->setText(Tr::tr("None would gain more than the %1 points by which two trials can differ.")
                         .arg(trial.noise(), 0, 'f', 1));
    offerSwaps(bestSwaps(Model::builtIn(), formation_, kSwaps, trial.noise()));
    const auto byTime = static_cast<int>(kTrialBarSteps * clock_.elapsed() / kTrialTime.count());
    bar_->setValue(std::min(kTrialBarSteps, std::max(byTime, kTrialBarSteps * trial.games() / kMostTrialGames)));
}

void TrialDialog::offerSwaps(std::vector<Swap> swaps) {
    swaps_ = std::move(swaps);
    board_->board().setOverlay(Overlay::Plan, [this](QPainter& painter) { paintSwaps(painter); });
    for (std::size_t at = 0; at < kSwaps; ++at) {
        swapLabels_[at]->setText(
            at < swaps_.size() ? QString("%1. %2").arg(at + 1).arg(swapText(formation_, swaps_[at])) : QString());
        swapLabels_[at]->setVisible(at < swaps_.size());
        swapButtons_[at]->setVisible(at < swaps_.size());
    }
    noSwap_->setVisible(swaps_.empty());
}

/// Both pieces of each swap bear its number.
void TrialDialog::paintSwaps(QPainter& painter) const {
    for (int number = 1; const Swap& swap : swaps_) {
        for (const int place : {swap.first, swap.second}) {
            const QPainterPath ring = outlineAt(board_->board().art(), Board::get().places(South)[place], 1.1);
            const QRectF tag = QRectF(-8, -8, 16, 16).translated(ring.boundingRect().topLeft());
            painter.strokePath(ring, roundPen(kSignGold, 2.5));
            painter.setPen(Qt::NoPen);
            painter.setBrush(kSignGold);
            painter.drawEllipse(tag);
            paintText(painter, tag, QString::number(number), 12, Qt::black, Qt::AlignCenter, QFont::Bold);
        }
        ++number;
    }
}

void TrialDialog::take(const Swap& swap) {
    std::swap(formation_[swap.first], formation_[swap.second]);
    emit swapped(formation_);
    start();
}

} // namespace zhanqi::siguo
