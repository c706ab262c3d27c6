#pragma once

#include "views/game/game_look.h"

#include <QFrame>

namespace zhanqi {

/// Every mark that a hidden piece can be given, each with its key. It pops up, and goes with the first choice.
class MarkPalette : public QFrame {
    Q_OBJECT

public:
    /// `current` is the mark that the piece has, or kHiddenKind.
    MarkPalette(const GameLook& look, Kind current, QWidget* parent);

    /// Beside that point of the screen.
    void popUp(QPoint pointer);

    /// The mark that a key stands for, in any language: kHiddenKind for the key that clears one.
    static std::optional<Kind> markFor(const Game& game, const QKeyEvent& key);

signals:
    void chosen(zhanqi::Kind mark);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void choose(Kind mark);

    const Game& game_;
};

} // namespace zhanqi
