#pragma once

#include "core/session/background_job.h"
#include "core/siguo/player/formation_trial.h"
#include "views/board/board_view.h"
#include "views/style/widgets.h"

#include <QComboBox>
#include <QDialog>
#include <QElapsedTimer>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

namespace zhanqi::siguo {

/// Tries a complete formation out, shows the figures as they settle, and offers each swap once the trial could tell its
/// gain from chance.
class TrialDialog : public QDialog {
    Q_OBJECT

public:
    TrialDialog(Formation formation, const std::string& rules, QWidget* parent);

    std::string rules() const { return rules_->currentData().toString().toStdString(); }
    /// Ends the trial with this result.
    void conclude(const FormationTrial& trial);

signals:
    /// One of the swaps was taken, and is now on trial.
    void swapped(const zhanqi::Formation& formation);

private:
    static constexpr std::size_t kSwaps = 3;

    void start();
    void showTrial(const FormationTrial& trial);
    void offerSwaps(std::vector<Swap> swaps);
    void paintSwaps(QPainter& painter) const;
    void take(const Swap& swap);

    Formation formation_;
    std::vector<Swap> swaps_;
    /// The dialog lies over the page's own board.
    BoardView* board_ = new BoardView;
    QComboBox* rules_ = new QComboBox;
    QProgressBar* bar_ = new QProgressBar;
    QLabel* score_ = withName("trialScore", makeLabel({}, "title"));
    QLabel* interval_ = makeLabel({}, "quiet");
    QLabel* whenKnown_ = withName("whenKnown", makeLabel());
    QLabel* fates_ = withName("fates", makeLabel());
    QLabel* noSwap_ = withName("noSwap", makeLabel());
    std::array<QLabel*, kSwaps> swapLabels_{};
    std::array<QPushButton*, kSwaps> swapButtons_{};
    QElapsedTimer clock_;
    BackgroundJob job_;
};

} // namespace zhanqi::siguo
