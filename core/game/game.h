#pragma once

#include "core/game/critic.h"
#include "core/game/game_info.h"
#include "core/game/player.h"
#include "core/game/position.h"
#include "core/game/set_up.h"

#include <span>

namespace zhanqi {

class PuzzleSolver;
class Symmetries;

/// What every game offers to the window, the library and the command line.
class Game {
public:
    virtual ~Game() = default;

    // Starting

    virtual const GameInfo& info() const = 0;
    virtual const SetUp& setUp() const = 0;
    /// Why values that are each on offer cannot be chosen together. An option that is left out conflicts with nothing.
    virtual std::optional<Reason> conflict(const Options& /*options*/) const { return std::nullopt; }
    /// Whether the game has that option, and this value of it goes with the others.
    bool allows(const Options& others, const std::string& name, const std::string& value) const {
        return info().option(name) != nullptr && !conflict(others.with(name, value));
    }
    /// With the options set that its presets stand for, and the rulings of a new game.
    Options withPresets(Options options) const;
    /// Nothing is set up yet. An option that is left out gets its default.
    Start blankStart(const Options& options = {}) const;
    /// As blankStart, with whatever the set-up leaves to chance.
    Start randomStart(const Options& options, Random& random) const;
    /// Throws Refusal.
    std::unique_ptr<Position> begin(const Start& start) const;
    /// A small position with nothing hidden, for teaching. The first seat is to move, and each that has a piece is
    /// present. It is not checked: each army needs the piece whose loss defeats it.
    virtual std::unique_ptr<Position> sketch(const std::string& rules, const std::vector<SeenPiece>& pieces) const = 0;

    // Rules that need no true position

    /// Whether one seat may know what another may not.
    virtual bool hidesPieces(const Start& start) const = 0;
    /// The rule by which a move that is allowed loses at once.
    virtual std::optional<Reason> forfeit(const Snapshot& /*snapshot*/, const Move& /*move*/) const {
        return std::nullopt;
    }
    virtual const Symmetries& symmetries() const;
    /// From 1, in a finished game. Partners share a place, and so do all in a draw.
    virtual int placeOf(const Snapshot& end, Seat seat) const { return end.hasWon(end.seats[seat].holder) ? 1 : 2; }

    // Notation

    virtual std::string pointName(Point point) const = 0;
    /// Takes a lower-case name. kNoPoint if there is no such point.
    virtual Point parsePoint(std::string_view name) const = 0;
    /// kNoSeat if there is no such seat.
    Seat parseSeat(std::string_view name) const;
    /// Any letter case and spacing. Throws Refusal.
    Move parseMove(std::string_view text) const;
    std::string moveText(const Move& move) const;
    /// Whether players count that entry when they number the moves.
    virtual bool isNumbered(const Move& /*move*/) const { return true; }
    /// How many of them they count.
    int moveCount(std::span<const Move> entries) const;
    int moveCount(std::span<const Ply> entries) const;
    /// The code of the named opening that the game began with; empty if there is none.
    virtual std::string openingOf(const Snapshot& /*snapshot*/) const { return {}; }
    /// The board as lines of text.
    virtual std::string diagram(const Snapshot& snapshot) const = 0;

    // The computer

    virtual std::unique_ptr<Player> makePlayer(const ComputerProfile& profile) const = 0;
    /// The fixed yardstick that levels are measured against.
    virtual std::unique_ptr<Player> makeGreedyPlayer() const = 0;
    /// What the best level makes of the position, from the observation alone. Requires a legal move. Returns promptly
    /// once a stop is requested.
    virtual Analysis analyse(const Observation& observation, const AnalysisRequest& request,
                             const std::stop_token& stop) const = 0;
    virtual const Critic& critic() const = 0;
    /// One for each piece on the board that is hidden from the observing seat, whoever's turn it is.
    virtual std::vector<Deduction> deduce(const Observation& /*observation*/) const { return {}; }
    /// Whether a computer in the observing seat agrees to a draw.
    virtual bool acceptsDraw(const Observation& observation) const = 0;
    /// Each side's strength, 1 being what it started with, judged from what the snapshot shows. Empty for a game in
    /// which nothing short of a search tells who is ahead.
    virtual std::vector<double> strengths(const Snapshot& /*snapshot*/) const { return {}; }
    /// Null for a game that has no puzzles.
    virtual const PuzzleSolver* puzzleSolver() const { return nullptr; }
    /// Plays random moves to the end, generating all legal moves for each, and returns how many it played.
    virtual int playRandomly(const Start& start, Random& random) const;

protected:
    /// The options are known to be allowed. Throws Refusal.
    virtual std::unique_ptr<Position> initialPosition(const Start& start) const = 0;
    /// The notation of the moves that have a variant. The word is in lower case, with no spaces.
    virtual std::optional<Move> parseVariant(const std::string& /*word*/) const { return std::nullopt; }
    virtual std::string variantText(const Move& /*move*/) const { return {}; }
    /// Such as "a1-a2".
    std::optional<Move> parseFromTo(std::string_view word) const;
};

} // namespace zhanqi
