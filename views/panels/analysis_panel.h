#pragma once

#include "core/match/tree_notes.h"
#include "core/session/background_job.h"
#include "core/storage/preferences.h"
#include "views/game/game_look.h"
#include "views/panels/analysis_lines.h"
#include "views/panels/analysis_options.h"
#include "views/panels/player_box.h"
#include "views/style/widgets.h"

#include <QElapsedTimer>
#include <QLabel>

namespace zhanqi {

class BoardScene;

/// It owns what it uses, and may be called on any thread. An engine gives one move, or throws Refusal.
using Adviser = std::function<Analysis(const Observation&, AnalysisRequest, const std::stop_token&)>;

/// Live analysis of one position: the best moves with their lines, or those that meet a goal. It shows only while it is
/// switched on, and works only while it is in sight.
class AnalysisPanel : public QWidget {
    Q_OBJECT

public:
    /// Gives nothing where there is no move to look for. It is asked only when advice is about to be shown.
    using PositionSource = std::function<std::optional<Observation>()>;

    /// It marks its moves on the board, which must outlive it.
    AnalysisPanel(const GameLook& look, BoardScene& board, Preferences& preferences, PositionSource position);

    QAction* toggle() const { return toggle_; }
    AnalysisOptionsMenu& optionsMenu() const { return *options_; }

    /// The position has changed. Seats are named as from the viewpoint. It drops any goal, and any moves left out.
    void reset(Viewpoint viewpoint = kReferee);
    /// Our own analysis, or the engine that is chosen.
    Adviser adviser() const;

    /// One of GameInfo::goals, or empty. It switches the analysis on.
    void setGoal(const std::string& goal);
    const std::string& goal() const { return goal_; }
    /// Leaves the move out, or takes it in again.
    void toggleLeftOut(const Move& move);
    /// The proof, or else the line that is selected or the best. Empty if there is none yet.
    std::vector<std::vector<Move>> chosenLines() const;
    /// What is worth keeping with those lines: a label for each move that places a piece, and a sentence on the first.
    std::vector<Label> scoreLabels() const;
    QString conclusion() const;

signals:
    /// Whenever what it shows has changed.
    void changed();
    void lineActivated();

protected:
    void showEvent(QShowEvent* /*event*/) override { restart(); }
    void hideEvent(QHideEvent* /*event*/) override { job_.cancel(); }

private:
    /// An analysis, or why there is none.
    using Advice = std::variant<Analysis, Reason>;

    const Analysis* analysis() const { return advice_ ? std::get_if<Analysis>(&*advice_) : nullptr; }
    /// Requires a move.
    const Appraisal& chosen() const;
    bool asksEngine() const;
    void restart();
    void present(const Advice& advice);
    QString lineText(const Appraisal& appraisal) const;
    QString stateText() const;
    void showAdvice();
    void showPointedLine();

    BoardScene& board_;
    const GameLook& look_;
    Preferences& preferences_;
    PositionSource source_;
    std::optional<Observation> position_;
    Viewpoint viewpoint_;
    std::string goal_;
    std::vector<Move> leftOut_;
    std::optional<Advice> advice_;
    QElapsedTimer sinceStart_;
    /// When the advice came.
    qint64 milliseconds_ = 0;
    QStringList engines_;
    PlayerBox* advisers_ = withName("adviser", new PlayerBox(look_.game(), QString::number(kHighestLevel), engines_));
    AnalysisOptionsMenu* options_ = new AnalysisOptionsMenu(preferences_, this);
    AnalysisLines* lines_ = new AnalysisLines;
    QLabel* state_ = withName("analysisState", makeLabel({}, "quiet"));
    QAction* toggle_;
    BackgroundJob job_;
};

} // namespace zhanqi
