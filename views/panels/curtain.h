#pragma once

#include "views/game/game_look.h"
#include "views/style/widgets.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace zhanqi {

/// Hides a whole page while the screen passes to another person, and keeps the page and its keys from being used.
class Curtain : public QWidget {
    Q_OBJECT

public:
    explicit Curtain(QWidget* page);

    void lowerFor(const GameLook& look, Seat seat);
    /// Does not emit `lifted`.
    void takeAway();

signals:
    /// The person has said that the screen is theirs.
    void lifted();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void showWords();
    void enablePage(bool enabled);

    const GameLook* look_ = nullptr;
    Seat seat_ = kNoSeat;
    QLabel* emblem_;
    QLabel* title_ = makeLabel({}, "banner");
    QPushButton* ready_;
};

} // namespace zhanqi
