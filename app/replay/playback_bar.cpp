#include "app/replay/playback_bar.h"

#include "views/game/game_look.h"
#include "views/style/artwork.h"
#include "views/style/theme.h"

#include <QActionGroup>

namespace zhanqi {
namespace {

constexpr int kNormalPace = 1200;

} // namespace

PlaybackBar::PlaybackBar(ReplayLine& line) : line_(line) {
    auto* group = new QActionGroup(this);
    for (const double speed : {0.5, 1.0, 2.0, 4.0, 10.0}) {
        speeds_ += group->addAction(makeToggle(
            this, [speed] { return QString("%1×").arg(speed); }, {},
            [this, speed] {
                autoplay_.setInterval(qRound(kNormalPace / speed));
                emit paceChanged(pace());
            }));
    }
    speeds_[1]->trigger();
    slider_->setFocusPolicy(Qt::NoFocus);
    place_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    bindText(slider_, "accessibleName", Tr::later("Moves"));
    setLayoutOf(this, vbox({hbox({{graph_, 1}, {slider_, 1}, place_}), makeButtons()}, 4));

    const auto changeSpeed = [this, group](int by) {
        speeds_.value(speeds_.indexOf(group->checkedAction()) + by, group->checkedAction())->trigger();
    };
    speedMenu_ = makeSubmenu(this, Tr::later("Playback speed"),
                             speeds_ + QList{makeAction(this, Tr::later("Faster"), {"]"}, [=] { changeSpeed(1); }),
                                             makeAction(this, Tr::later("Slower"), {"["}, [=] { changeSpeed(-1); })});
    connect(slider_, &QSlider::valueChanged, this, [this](int ply) { line_.goTo(ply); });
    connect(graph_, &StrengthGraph::plyChosen, this, [this](int ply) { line_.goTo(ply); });
    autoplay_.callOnTimeout(this, [this] { line_.goTo(line_.ply() + 1); });
    connect(&line, &ReplayLine::opened, this, &PlaybackBar::stop);
    connect(&line, &ReplayLine::lineChanged, this, &PlaybackBar::showLine);
    connect(&line, &ReplayLine::moved, this, &PlaybackBar::showPlace);
    showLine();
    showPlace();
    whenRestyled(this, [this] { setPlaying(autoplay_.isActive()); });
}

QLayout* PlaybackBar::makeButtons() {
    const auto step = [this](const char* icon, const Text& text, const QKeySequence& key,
                             const std::function<void()>& go) {
        QAction* action = makeAction(this, text, key, [this, go] {
            stop();
            go();
        });
        action->setVisible(!QByteArray(icon).endsWith("battle") || lookOf(line_.game()).gesture() == Gesture::Carry);
        whenRestyled(action, [=] { action->setIcon(artworkIcon(QString("icons/") + icon, theme().ink)); });
        return action;
    };
    play_ = makeAction(this, Tr::later("Play or pause"), {"Space"}, [this] {
        const bool starting = !autoplay_.isActive();
        if (starting) {
            line_.goTo(line_.ply() == line_.length() ? 0 : line_.ply() + 1);
        }
        setPlaying(starting && line_.ply() < line_.length());
    });
    return buttonRow({
        step("first", Tr::later("First move"), {"Home"}, [this] { line_.goTo(0); }),
        step("previous-battle", Tr::later("Previous battle"), {"PgUp"}, [this] { line_.goToBattle(-1); }),
        step("previous", Tr::later("Previous move"), {"Left"}, [this] { line_.goTo(line_.ply() - 1); }),
        play_,
        step("next", Tr::later("Next move"), {"Right"}, [this] { line_.goTo(line_.ply() + 1); }),
        step("next-battle", Tr::later("Next battle"), {"PgDown"}, [this] { line_.goToBattle(1); }),
        step("last", Tr::later("Last move"), {"End"}, [this] { line_.goTo(line_.length()); }),
    });
}

void PlaybackBar::setPlaying(bool playing) {
    if (playing) {
        autoplay_.start();
    } else {
        autoplay_.stop();
    }
    play_->setIcon(artworkIcon(playing ? "icons/pause" : "icons/play", theme().accent));
}

void PlaybackBar::showLine() {
    graph_->setLine(line_);
    slider_->setVisible(graph_->isHidden());
    const QSignalBlocker quietly(slider_);
    slider_->setRange(0, line_.length());
    place_->setMinimumWidth(fontMetrics().horizontalAdvance(QString("%1/%1").arg(line_.length())) + 4);
}

void PlaybackBar::showPlace() {
    const QSignalBlocker quietly(slider_);
    slider_->setValue(line_.ply());
    graph_->setCurrent(line_.ply());
    const Game& game = *line_.header().game;
    place_->setText(QString("%1/%2").arg(game.moveCount(line_.history())).arg(game.moveCount(line_.plies())));
    if (line_.ply() == line_.length()) {
        stop();
    }
}

} // namespace zhanqi
