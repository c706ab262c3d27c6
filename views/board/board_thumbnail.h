#pragma once

#include "views/game/game_look.h"

#include <QAbstractButton>

namespace zhanqi {

/// A position as a picture that can be clicked, as large as fits. While checked it has a frame.
class BoardThumbnail : public QAbstractButton {
public:
    BoardThumbnail();

    void setPosition(const GameLook& look, const Framing& framing, Snapshot snapshot);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::unique_ptr<BoardArt> art_;
    Snapshot snapshot_;
    /// A board is slow to paint, and a button is painted again whenever the pointer comes or goes.
    QPixmap picture_;
};

} // namespace zhanqi
