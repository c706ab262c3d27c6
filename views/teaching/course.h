#pragma once

#include "core/game/game.h"
#include "core/rating/character.h"
#include "views/text/tr.h"

#include <QJsonObject>

namespace zhanqi {

/// A position with a task, or only to look at. Its words are in the current language.
struct Exercise {
    /// Progress is kept under it, so it never changes.
    QString id;
    std::string rules;
    /// The anchor of the book's page on it.
    QString topic;

    /// It begins from a real start, of which the learner sees what a player would; or else from a sketch of `pieces`.
    std::optional<Start> start;
    std::vector<SeenPiece> pieces;
    /// The points that matter. Other pieces only make the position legal.
    std::vector<Point> focus;
    /// What has been played by then, and what is acted out next. The learner has the seat to move after that, or the
    /// first one for a question.
    std::vector<Move> before;
    std::vector<Move> actedOut;
    std::vector<Point> ringed;
    std::map<Point, std::string> labels;

    // Its task is one of these five.
    /// Each way to do it, with the moves of all seats.
    std::vector<std::vector<Move>> lines;
    /// The kinds that will do as the name of the first ringed piece.
    std::string kinds;
    /// The points that will do for a click.
    std::vector<Point> picks;
    const Character* opponent = nullptr;
    bool isReading = false;

    /// Its moves are given as good play, and not only to show a rule.
    bool isAdvice = false;
    /// As a diagram, it marks every point that the piece can go to.
    bool showsWays = false;
    Text part;
    Text title;
    Text task;
    /// After a wrong try.
    Text hint;
    Text moral;
};

/// One game's file in resources/lessons: the steps of its course, and the diagrams of its book. The keys of an
/// exercise are named after its members.
class Course {
public:
    /// Each exercise is set under `rules` if it holds under them, and otherwise under the first that it lists.
    explicit Course(const Game& game, const std::string& rules = {});

    const Game& game() const { return game_; }
    const std::vector<Exercise>& steps() const { return steps_; }
    const std::vector<Exercise>& diagrams() const { return diagrams_; }
    /// A step or a diagram; null if there is none.
    const Exercise* find(const QString& id) const;
    /// What the referee makes of one piece attacking another next to it; nothing if it refuses the attack.
    std::optional<Battle> duel(const std::string& rules, Kind attacker, Kind defender) const;

private:
    /// Without its words.
    Exercise exerciseOf(const QJsonValue& entry, const std::string& rules) const;
    /// Adds pieces written like {"south": "9:g6 M:h2"}. In a game of one kind, a point alone will do.
    void addPieces(const QJsonValue& bySeat, std::vector<SeenPiece>& pieces) const;
    std::vector<Point> pointsIn(const QJsonValue& text) const;
    std::vector<Move> movesIn(const QJsonValue& text) const;

    const Game& game_;
    QJsonValue file_;
    std::vector<Exercise> steps_;
    std::vector<Exercise> diagrams_;
};

} // namespace zhanqi
