#pragma once

#include "views/game/game_look.h"
#include "views/jobs/background_job.h"
#include "views/panels/player_box.h"

#include <QLabel>

namespace zhanqi {

/// It owns what it uses, and may be called on any thread. An engine gives one move, with no line and no score, or
/// throws Refusal.
using Adviser = std::function<Analysis(const Observation&, AnalysisRequest, const std::stop_token&)>;

/// Live analysis of one position: the best moves with their lines. It works only while it is switched on and in sight.
class AnalysisPanel : public QWidget {
    Q_OBJECT

public:
    explicit AnalysisPanel(const EnginePicker& pickEngine);

    QAction* toggle() const { return toggle_; }
    /// Nothing where there is no move to look for. Seats are named as from the viewpoint.
    void setPosition(const GameLook& look, std::optional<Observation> position, Viewpoint viewpoint = kReferee);
    void setEngines(const QStringList& engines);
    /// Our own analysis, or the engine that is chosen.
    Adviser adviser() const;

signals:
    /// The moves to mark on the board.
    void appraised(const std::vector<zhanqi::Appraisal>& moves);
    void enginesChanged(const QStringList& engines);

protected:
    void showEvent(QShowEvent* /*event*/) override { restart(); }
    void hideEvent(QHideEvent* /*event*/) override { job_.cancel(); }

private:
    /// An analysis, or why there is none.
    using Advice = std::variant<Analysis, Reason>;

    bool asksEngine() const;
    void restart();
    void present(const Advice& advice);
    QString lineText(const Appraisal& appraisal) const;
    void showLines();

    const GameLook* look_ = nullptr;
    std::optional<Observation> position_;
    Snapshot viewed_;
    std::optional<Advice> advice_;
    /// Kept from one position to the next, so that the panel keeps its height.
    bool hasGrounds_ = false;
    QStringList engines_;
    PlayerBox* source_;
    QLabel* lines_;
    QAction* toggle_;
    BackgroundJob job_;
};

} // namespace zhanqi
