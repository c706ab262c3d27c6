#pragma once

#include "views/game/game_look.h"

#include <QLabel>
#include <QListWidget>

namespace zhanqi {

/// How a finished game went: its decisive battles, and how many of the person's marks were right. It hides while there
/// is nothing to tell.
class ResultStory : public QWidget {
    Q_OBJECT

public:
    ResultStory();

    /// `history` led to `seen`.
    void tell(const GameLook& look, std::span<const Ply> history, const Snapshot& seen, const Marks& marks);

signals:
    /// The position after that many moves is wanted.
    void plyChosen(int ply);

private:
    QLabel* marks_;
    QListWidget* moments_ = new QListWidget;
};

} // namespace zhanqi
