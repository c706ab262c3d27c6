#pragma once

#include "core/record/formation_record.h"
#include "core/record/match_header.h"
#include "views/game/board_art.h"
#include "views/game/look_info.h"
#include "views/game/narrator.h"
#include "views/game/puzzle_text.h"
#include "views/game/status_text.h"

#include <QString>

namespace zhanqi {

class BoardScene;
class GameOverlays;
class PlyAnimation;
class Workbench;

/// What a game calls the things in its formation library, in each phrase that names them.
struct FormationWords {
    QString plural;
    QString search;
    QString nameQuestion;
    QString saveQuestion;
    QString ownFileType;
    /// On the buttons that begin a game, and that keep one from a replay.
    QString begin;
    QString keep;
    /// Each of these takes a name.
    QString kept;
    QString recovered;
};

/// Milliseconds for the two parts of a ply on the board.
struct Timing {
    int travel = 0;
    int battle = 0;
    /// The user has carried the piece there, and so has seen any plain journey.
    bool wasCarried = false;
};

/// A game's words, in the current language, and its art.
class GameLook {
public:
    explicit GameLook(LookInfo info) : info_(std::move(info)) {}
    virtual ~GameLook() = default;

    const LookInfo& info() const { return info_; }
    const Game& game() const { return info_.game; }
    const Narrator& narrator() const { return info_.narrator; }
    const StatusText& status() const { return info_.status; }
    const PuzzleText* puzzleText() const { return info_.puzzleText; }
    QString title() const { return info_.title(); }
    QString seatName(Seat seat) const { return info_.seatNames[seat](); }
    const QString& emblem(Seat seat) const { return info_.emblems[seat]; }
    Gesture gesture() const { return info_.gesture; }

    /// What the snapshot's viewpoint calls the seat.
    virtual QString seatLabel(const Snapshot& /*seen*/, Seat seat) const { return seatName(seat); }
    /// In full, of the player who starts in that seat.
    virtual QString playerName(Seat seat, const Options& /*options*/) const { return seatName(seat); }
    virtual QString pieceName(Kind kind) const = 0;
    /// Where a seat's piece has a name of its own.
    virtual QString fullName(Seat /*seat*/, Kind kind) const { return pieceName(kind); }
    /// Empty for an ordinary point.
    virtual QString terrainName(Point /*point*/) const { return {}; }
    virtual QString rulesName(const std::string& rules) const = 0;
    /// What sets these rules apart from the game's others, a line for each difference.
    virtual QStringList rulesDifferences(const std::string& rules) const = 0;
    /// For each option but the rules, and for its value among the others. These defaults know kSeats' label and the
    /// clocks.
    virtual QString optionLabel(const std::string& option) const;
    virtual QString valueName(const std::string& option, const Options& chosen) const;
    /// For a code of Game::openingOf.
    virtual QString openingName(const std::string& code) const { return QString::fromStdString(code); }
    /// The word on the button that gives up a turn; empty under rules where nobody may choose to.
    virtual QString passName(const std::string& /*rules*/) const { return {}; }
    virtual FormationWords formationWords() const;
    /// What a rating earns, the lowest first.
    virtual QStringList playerTitles() const { return {}; }

    /// Those of `seats` from whose side the board looks different.
    virtual std::vector<Seat> bottomSeats(const std::vector<Seat>& seats) const { return seats; }
    virtual std::unique_ptr<BoardArt> art(const Framing& framing) const = 0;
    virtual std::unique_ptr<GameOverlays> overlays(BoardScene& scene) const;
    virtual std::unique_ptr<PlyAnimation> animation(BoardScene& scene, const Ply& ply, const Snapshot& after,
                                                    Timing timing) const;
    /// The tools for editing its formations. The caller owns them.
    virtual Workbench* makeWorkbench() const = 0;

private:
    LookInfo info_;
};

/// In the order of allGames().
const std::vector<const GameLook*>& allLooks();
/// Goes with addGame.
void addLook(const GameLook& look);
const GameLook& lookOf(const Game& game);

/// The place among `ids` of the style that a board is to be painted in: the framing's, or else the user's for that
/// game, or else the first.
int styleIndex(const Framing& framing, const std::string& game, std::span<const char* const> ids);
/// By seat.
std::vector<QColor> seatColours(const Game& game, const std::vector<Participant>& players = {});
Framing framingOf(const MatchHeader& match, Seat bottom);
/// With the default colours.
Framing framingOf(const Game& game, const Options& options = {});
/// As a thumbnail or an exported picture shows a formation.
Framing framingOf(const FormationRecord& record);

} // namespace zhanqi
