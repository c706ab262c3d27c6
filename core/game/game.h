#pragma once

#include "core/game/analysis.h"
#include "core/game/formation.h"
#include "core/game/player.h"
#include "core/game/position.h"

namespace zhanqi {

/// Everything that is fixed before the first move. A game has either armies or stones.
struct Start {
    std::string rules;
    std::string visibility;
    /// Formation texts by seat; empty for an absent seat.
    std::vector<std::string> formations;
    Seat first = 0;
    int size = 0;
    /// Set-up stones by seat.
    std::vector<std::vector<Point>> stones;
    std::string opening;

    /// Those in use, in order.
    std::vector<Seat> seats() const;
    bool operator==(const Start&) const = default;
};

/// For a game of stones: `start` with the stones and the side to move of the snapshot.
Start positionOf(Start start, const Snapshot& snapshot);

/// What is chosen before a game. Whatever is empty or 0 gets the game's default.
struct Terms {
    std::string rules;
    std::string visibility;
    /// The number of seats in use.
    int seats = 0;
    int size = 0;
    std::string opening;
};

/// The names that files and the command line use. The first entry of each choice is its default, and a choice that
/// the game does not have is empty.
struct GameInfo {
    std::string id;
    std::vector<std::string> seats;
    std::vector<std::string> rules;
    std::vector<std::string> visibilities;
    /// The seats in use for each number of players.
    std::vector<std::vector<Seat>> seatings;
    std::string passWord;
    std::vector<int> sizes;
    std::vector<std::string> openings;
    /// Any seat may be a person or a computer. Otherwise the person has the first seat, and computers the rest.
    bool freeSeating = false;
    /// Each player has a clock for the whole game.
    bool timed = false;
    /// Under some of its rules, a turn is skipped when a move clock runs out.
    bool hasMoveClock = false;
    /// Gomocup engines can play it.
    bool takesEngines = false;
    /// A piece can be sent on a walk of many turns.
    bool marches = false;
};

/// What every game offers to the window, the library and the command line.
class Game {
public:
    virtual ~Game() = default;

    virtual const GameInfo& info() const = 0;
    /// Null for a game of stones, which has no armies to set up.
    virtual const FormationRules* formationRules() const = 0;
    /// Throws Refusal.
    virtual std::unique_ptr<Position> begin(const Start& start) const = 0;

    /// A small position, for teaching. The first seat is to move, and each that has a piece is present. It is not
    /// checked: each army needs the piece whose loss defeats it.
    virtual std::unique_ptr<Position> sketch(const std::string& rules, const std::vector<SeenPiece>& pieces) const = 0;
    virtual std::string pointName(Point point) const = 0;
    /// Takes a lower-case name. kNoPoint if there is no such point.
    virtual Point parsePoint(std::string_view name) const = 0;
    /// Whether one seat may know what another may not.
    virtual bool hidesPieces(const Start& start) const { return !start.visibility.empty(); }
    /// The first version of our match files that could hold the move.
    virtual int fileVersionOf(const Move& /*move*/) const { return 1; }
    /// Of a legal move.
    virtual Gait gaitOf(const Snapshot& /*snapshot*/, const Move& /*move*/) const { return Gait::Plain; }
    /// The next move of a piece of the seat to move on its way to `goal`, or why it must halt. A `fresh` order is
    /// followed even with an enemy near.
    virtual std::variant<Move, Reason> march(const Observation& /*observation*/, PieceId /*piece*/, Point /*goal*/,
                                             bool /*fresh*/) const {
        return Code::NotAMove;
    }
    /// The board as lines of text.
    virtual std::string diagram(const Snapshot& snapshot) const = 0;

    virtual std::unique_ptr<Player> makePlayer(int level) const = 0;
    /// The fixed yardstick that levels are measured against.
    virtual std::unique_ptr<Player> makeGreedyPlayer() const = 0;
    /// What the best level makes of the position, from the observation alone. Requires a legal move. Returns promptly
    /// once a stop is requested.
    virtual Analysis analyse(const Observation& observation, const AnalysisRequest& request,
                             const std::stop_token& stop) const = 0;
    /// One for each piece on the board that is hidden from the observing seat, whoever's turn it is.
    virtual std::vector<Deduction> deduce(const Observation& /*observation*/) const { return {}; }
    /// Whether a computer in the observing seat agrees to a draw.
    virtual bool acceptsDraw(const Observation& observation) const = 0;
    /// Each side's strength, 1 being what it started with, judged from what the snapshot shows.
    virtual std::vector<double> strengths(const Snapshot& snapshot) const = 0;
    /// Plays random moves to the end, generating all legal moves for each, and returns how many it played.
    virtual int playRandomly(const Start& start, Random& random) const = 0;

    /// kNoSeat if there is no such seat.
    Seat parseSeat(std::string_view name) const;
    /// Any letter case and spacing. Throws Refusal.
    Move parseMove(std::string_view text) const;
    std::string moveText(const Move& move) const;
    /// The board as `seat` sees it while it sets up: its own formation or draft, and the other `seats` face down.
    Snapshot setUpSnapshot(const Formation& formation, Seat seat, const std::vector<Seat>& seats,
                           std::string_view rules = {}) const;
    /// With fresh formations and a first mover drawn by lot, or an empty board.
    Start randomStart(const Terms& terms, Random& random) const;

protected:
    /// Throws Refusal.
    void requireKnownRules(const Start& start) const;
    /// Every army on its places, with all ranks shown and a slot for each piece of every seat. Throws Refusal.
    Snapshot deployed(const Start& start) const;
    /// These pieces alone, each in the first free slot of its seat that the set-up rules allow it.
    Snapshot sketched(const std::vector<SeenPiece>& pieces) const;
};

} // namespace zhanqi
