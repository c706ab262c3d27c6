#pragma once

#include "core/formats/records.h"
#include "views/board/board_art.h"

namespace zhanqi {

class Workbench;

/// What the window needs of a game beyond its rules: its words, in the current language, and its art.
class GameLook {
public:
    virtual ~GameLook() = default;

    virtual const Game& game() const = 0;
    virtual QString title() const = 0;
    virtual QString tagline() const = 0;
    virtual QString seatName(Seat seat) const = 0;
    virtual QString pieceName(Kind kind) const = 0;
    /// Where a seat's piece has a name of its own.
    virtual QString fullName(Seat /*seat*/, Kind kind) const { return pieceName(kind); }
    /// Empty for an ordinary point.
    virtual QString terrainName(Point /*point*/) const { return {}; }
    virtual QString rulesName(const std::string& rules) const = 0;
    /// What sets these rules apart from the game's others, a line for each difference.
    virtual QStringList rulesDifferences(const std::string& rules) const = 0;
    // A game names only the choices that it has.
    virtual QString visibilityName(const std::string& /*visibility*/) const { return {}; }
    virtual QString seatingName(std::size_t /*seats*/) const { return {}; }
    virtual QString openingName(const std::string& /*opening*/) const { return {}; }
    /// The word on the button that gives up a turn; empty under rules where nobody may choose to.
    virtual QString passName(const std::string& /*rules*/) const { return {}; }
    virtual QString passSentence(Seat seat) const = 0;
    /// What the person to move should be told to do; empty if that is plain. `choosing` is when the moves are choices.
    virtual QString instruction(const Snapshot& /*snapshot*/, bool /*choosing*/) const { return {}; }
    /// Each seat's colour by name; empty if the person chooses.
    virtual QStringList fixedColours() const { return {}; }
    /// Moves that make a better picture of the game than its bare start.
    virtual std::vector<std::string> showcaseMoves() const { return {}; }
    /// The artwork that tells a seat from the others without colour.
    virtual QString emblem(Seat seat) const = 0;
    virtual std::unique_ptr<BoardArt> art(const Framing& framing) const = 0;
    /// The tools for editing its formations. The caller owns them.
    virtual Workbench* makeWorkbench() const = 0;
};

/// In the order of allGames().
const std::vector<const GameLook*>& allLooks();
const GameLook& lookOf(const Game& game);

/// By seat.
std::vector<QColor> seatColours(const Game& game, const std::vector<Participant>& players = {});
Framing framingOf(const MatchRecord& record, Seat bottom);
/// With the default colours.
Framing framingOf(const Game& game, const Start& start = {});
/// As a thumbnail or an exported picture shows a formation.
Framing framingOf(const FormationRecord& record);

} // namespace zhanqi
