#pragma once

#include "core/game/game.h"
#include "views/text/tr.h"

#include <QJsonObject>

namespace zhanqi {

/// A small position with a task. Its words are in the current language.
struct Exercise {
    /// What a rules text calls its picture by.
    QString id;
    std::string rules;
    /// Those that matter come first; the rest only make the position legal.
    std::vector<SeenPiece> pieces;
    std::size_t piecesInFocus = 0;
    /// The learner's move and the reply, by turns. Each entry lists every move that will do.
    std::vector<std::vector<Move>> line;
    /// The task speaks of the point where its first move ends as marked.
    bool marksGoal = false;
    Text title;
    Text task;
    Text moral;
};

/// A short game against the weakest computer, with which a lesson ends.
struct PracticeGame {
    Options options;
    /// On the button that starts it.
    Text invitation;
};

/// One game's file in resources/lessons.
class Course {
public:
    /// An exercise that holds under any rules is set under `rules`, if they are given.
    explicit Course(const Game& game, const std::string& rules = {});

    const Game& game() const { return game_; }
    const std::vector<Exercise>& exercises() const { return exercises_; }
    const std::optional<PracticeGame>& practice() const { return practice_; }
    /// What the referee makes of one piece attacking another next to it; nothing if it refuses the attack.
    std::optional<Battle> duel(const std::string& rules, Kind attacker, Kind defender) const;

private:
    /// Adds pieces written like {"south": "9:g6 M:h2"}. In a game of one kind, a point alone will do.
    void addPieces(const QJsonObject& bySeat, std::vector<SeenPiece>& pieces) const;
    std::vector<Move> movesIn(const QString& text) const;

    const Game& game_;
    QJsonObject duel_;
    std::vector<Exercise> exercises_;
    std::optional<PracticeGame> practice_;
};

} // namespace zhanqi
