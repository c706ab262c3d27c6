#pragma once

#include "core/storage/scoreboard.h"
#include "views/style/widgets.h"

namespace zhanqi {

/// A player's face, with a heading and a few words beside it.
class Portrait : public QWidget {
public:
    /// The size of the face, at a text scale of 1.
    explicit Portrait(int size);

    /// With no character's id it has the computer's sign.
    void present(const QString& character, const QString& heading, const QString& words);
    /// With its rating, its habit, and the person's results against it.
    void introduce(const Game& game, const Character& character, const Scoreboard& scores);

private:
    int size_;
    QLabel* face_ = new QLabel;
    QLabel* heading_ = withName("who", makeLine("heading"));
    QLabel* words_ = withName("words", makeLabel());
};

} // namespace zhanqi
