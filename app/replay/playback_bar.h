#pragma once

#include "core/session/replay_line.h"
#include "views/panels/strength_graph.h"
#include "views/style/widgets.h"

#include <QLabel>
#include <QSlider>
#include <QTimer>

namespace zhanqi {

/// The ways to get about in a replay: a graph or else a slider, buttons, keys and autoplay.
class PlaybackBar : public QWidget {
    Q_OBJECT

public:
    /// Keeps the reference.
    explicit PlaybackBar(ReplayLine& line);

    /// Milliseconds for each move of autoplay.
    int pace() const { return autoplay_.interval(); }
    QAction* speedMenu() const { return speedMenu_; }
    void stop() { setPlaying(false); }

signals:
    void paceChanged(int milliseconds);

protected:
    void hideEvent(QHideEvent* /*event*/) override { stop(); }

private:
    QLayout* makeButtons();
    void setPlaying(bool playing);
    void showLine();
    void showPlace();

    ReplayLine& line_;
    StrengthGraph* graph_ = new StrengthGraph;
    QSlider* slider_ = new QSlider(Qt::Horizontal);
    QLabel* place_ = withName("place", new QLabel);
    QList<QAction*> speeds_;
    QAction* speedMenu_;
    QAction* play_ = nullptr;
    QTimer autoplay_;
};

} // namespace zhanqi
