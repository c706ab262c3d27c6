#pragma once

#include "core/game/game.h"
#include "views/board/board_art.h"

namespace zhanqi {

/// What the window needs of a game beyond its rules: its words, in the current language, and its art.
class GameLook {
public:
    virtual ~GameLook() = default;

    virtual const Game& game() const = 0;
    virtual QString title() const = 0;
    virtual QString tagline() const = 0;
    virtual QString seatName(Seat seat) const = 0;
    virtual QString pieceName(Kind kind) const = 0;
    virtual QString rulesName(const std::string& rules) const = 0;
    /// What sets these rules apart from the game's others, a line for each difference.
    virtual QStringList rulesDifferences(const std::string& rules) const = 0;
    virtual QString visibilityName(const std::string& visibility) const = 0;
    virtual QString seatingName(std::size_t seats) const = 0;
    /// The artwork that tells a seat from the others without colour.
    virtual QString emblem(Seat seat) const = 0;
    virtual std::unique_ptr<BoardArt> art(const Framing& framing) const = 0;
};

/// In the order of allGames().
const std::vector<const GameLook*>& allLooks();
const GameLook& lookOf(const Game& game);

} // namespace zhanqi
