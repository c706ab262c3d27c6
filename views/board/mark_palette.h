#pragma once

#include "views/game/game_look.h"

#include <QFrame>
#include <QVBoxLayout>

namespace zhanqi {

/// Every mark that a hidden piece can be given, each with its key, and any commands about its point. It pops up, and
/// goes with the first choice.
class MarkPalette : public QFrame {
    Q_OBJECT

public:
    explicit MarkPalette(QWidget* parent);

    /// `current` is the mark that the piece has, or kHiddenKind.
    void addMarks(const GameLook& look, Kind current);
    /// In one row under the title, if there are any.
    void addCommands(const QString& title, const std::vector<std::pair<QString, std::function<void()>>>& commands);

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

    /// Null without marks.
    const Game* game_ = nullptr;
    QVBoxLayout* column_ = new QVBoxLayout(this);
};

} // namespace zhanqi
