#pragma once

#include "core/formats/formation_record.h"
#include "core/formats/match_header.h"
#include "views/game/board_art.h"
#include "views/game/board_style.h"
#include "views/game/diagram.h"
#include "views/game/formation_words.h"
#include "views/game/narrator.h"
#include "views/game/puzzle_text.h"
#include "views/game/status_text.h"
#include "views/style/appearance.h"

namespace zhanqi {

class BoardScene;
class GameOverlays;
class PlyAnimation;
class Workbench;

/// Milliseconds for the two parts of a ply on the board.
struct Timing {
    int travel = 0;
    int battle = 0;
};

/// How a move is made with the mouse.
enum class Gesture { Carry, Place };

struct BoardSwitch {
    QString name;
    bool BoardOptions::*option = nullptr;
};

/// What the window needs of a game beyond its rules: its words, in the current language, and its art.
class GameLook {
public:
    virtual ~GameLook() = default;

    virtual const Game& game() const = 0;

    // Names

    virtual QString title() const = 0;
    /// Where there is room: with any other name that players know the game by.
    virtual QString fullTitle() const { return title(); }
    virtual QString tagline() const = 0;
    virtual QString seatName(Seat seat) const = 0;
    /// What the snapshot's viewpoint calls the seat.
    virtual QString seatLabel(const Snapshot& /*seen*/, Seat seat) const { return seatName(seat); }
    /// On the seat's plate on the board.
    virtual QString plateTitle(const Snapshot& seen, Seat seat) const { return seatLabel(seen, seat); }
    /// Of the player who starts in that seat, before the game.
    virtual QString playerName(Seat seat, const Options& /*options*/) const { return seatName(seat); }
    virtual QString pieceName(Kind kind) const = 0;
    /// Where a seat's piece has a name of its own.
    virtual QString fullName(Seat /*seat*/, Kind kind) const { return pieceName(kind); }
    /// Empty for an ordinary point.
    virtual QString terrainName(Point /*point*/) const { return {}; }
    virtual QString rulesName(const std::string& rules) const = 0;
    /// What sets these rules apart from the game's others, a line for each difference.
    virtual QStringList rulesDifferences(const std::string& rules) const = 0;
    /// For each option but the rules. These defaults know kSeats' label and the clocks.
    virtual QString optionLabel(const std::string& option) const;
    virtual QString valueName(const std::string& option, const std::string& value) const;
    /// Of a value whose meaning depends on the other choices.
    virtual QString valueNameAmong(const std::string& option, const Options& chosen) const {
        return valueName(option, chosen[option]);
    }
    /// For a code of Game::openingOf.
    virtual QString openingName(const std::string& code) const { return QString::fromStdString(code); }
    /// For each of GameInfo::styles: its name alone, and with a few words on it.
    virtual QString styleName(const std::string& /*style*/) const { return {}; }
    virtual QString styleDescription(const std::string& /*style*/) const { return {}; }
    /// The word on the button that gives up a turn; empty under rules where nobody may choose to.
    virtual QString passName(const std::string& /*rules*/) const { return {}; }
    /// On the button that begins a game.
    virtual QString beginText() const = 0;
    virtual FormationWords formationWords() const;
    /// What a rating earns, the lowest first.
    virtual QStringList playerTitles() const { return {}; }

    virtual const Narrator& narrator() const = 0;
    virtual const StatusText& status() const = 0;
    /// Null for a game that has no puzzles.
    virtual const PuzzleText* puzzleText() const { return nullptr; }

    // The board

    /// The default first.
    virtual std::vector<BoardStyle> boardStyles() const { return {}; }
    /// The settings that concern this game alone.
    virtual std::vector<BoardSwitch> boardSwitches() const { return {}; }
    /// Each seat's colour by name; empty if the person chooses.
    virtual QStringList fixedColours() const { return {}; }
    /// The artwork that tells a seat from the others without colour.
    virtual QString emblem(Seat seat) const = 0;
    /// Moves that make a better picture of the game than its bare start.
    virtual std::vector<std::string> showcaseMoves() const { return {}; }
    /// The set-up of every seat in that picture, where drawing one would slow start-up. Empty to draw them.
    virtual std::string showcaseSetUp() const { return {}; }
    virtual Gesture gesture() const = 0;
    /// Whether whoever carried the piece to its destination has seen all that there is to see of its way there.
    virtual bool isPlainMove(const Ply& ply) const { return ply.find<Moved>() != nullptr; }
    /// Those of `seats` from whose side the board looks different.
    virtual std::vector<Seat> bottomSeats(const std::vector<Seat>& seats) const = 0;
    /// Whether a finished game is best shown by how it was set up, in place of its last position.
    virtual bool endsOnSetUp() const { return false; }
    virtual std::unique_ptr<BoardArt> art(const Framing& framing) const = 0;
    virtual std::unique_ptr<GameOverlays> overlays(BoardScene& scene) const = 0;
    virtual std::unique_ptr<PlyAnimation> animation(BoardScene& scene, const Ply& ply, const Snapshot& after,
                                                    Timing timing) const = 0;
    /// Whether its players print positions in a style of their own, and one in that style.
    virtual bool hasDiagrams() const { return false; }
    virtual Drawing diagram(const Snapshot& /*snapshot*/, const DiagramOptions& /*options*/) const { return {}; }
    /// The tools for editing its formations. The caller owns them.
    virtual Workbench* makeWorkbench() const = 0;
};

/// In the order of allGames().
const std::vector<const GameLook*>& allLooks();
/// Goes with addGame.
void addLook(const GameLook& look);
const GameLook& lookOf(const Game& game);

/// By seat.
std::vector<QColor> seatColours(const Game& game, const std::vector<Participant>& players = {});
Framing framingOf(const MatchHeader& match, Seat bottom);
/// With the default colours.
Framing framingOf(const Game& game, const Options& options = {});
/// As a thumbnail or an exported picture shows a formation.
Framing framingOf(const FormationRecord& record);

} // namespace zhanqi
