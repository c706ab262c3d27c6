#pragma once

#include "core/game/snapshot.h"
#include "core/siguo/deduction/rank_set.h"
#include "core/siguo/field.h"

#include <bitset>

namespace zhanqi::siguo {

struct Fight {
    /// From 1.
    int ply = 0;
    PieceId attacker = kNoPiece;
    PieceId defender = kNoPiece;
    Clash result = Clash::BothFall;
    /// The battles that each had won before.
    int attackerWins = 0;
    int defenderWins = 0;
    bool defenderHadMoved = false;
    Point point = kNoPoint;
};

/// How a piece has been handled, as everyone saw it. Plies count from 1, and 0 means never.
struct PieceHistory {
    /// By the enemy that it concerns: one that has won no battle, and one that has.
    using ByEnemy = std::array<int, 2>;

    /// Where it stands, or last stood.
    Point point = kNoPoint;
    Point firstStop = kNoPoint;
    int moves = 0;
    int firstMovePly = 0;
    int lastMovePly = 0;
    /// How many pieces of its army had moved before it first did.
    int startingOrder = 0;

    /// Its first move that only an Engineer can make.
    int engineerMovePly = 0;
    int attacks = 0;
    int wins = 0;
    /// Indices into PublicHistory::fights, or -1.
    int firstFight = -1;
    int lastFight = -1;
    /// Turns on which it had room for its first move, and stayed.
    int idleTurns = 0;
    int campEntries = 0;
    /// Moves that ended within reach of a friend that has won a battle.
    int movesNearWinner = 0;
    /// Turns that it spent within reach of such a friend.
    int turnsNearWinner = 0;
    /// Moves of more than one link.
    int runs = 0;

    /// Turns on which it stayed out in the open, within an enemy's reach.
    ByEnemy openWaits{};
    /// Turns on which it stayed in a camp, and could have attacked.
    ByEnemy campWaits{};
    ByEnemy retreats{};
    ByEnemy approaches{};
};

/// The public record of a game: all that someone who sees no army has seen and heard.
class PublicHistory {
public:
    /// Ends at the snapshot. `plies` are the latest moves that led there; what came before them is forgotten.
    PublicHistory(Rules rules, const Snapshot& snapshot, std::span<const Ply> plies = {});

    void record(const Ply& ply);

    /// Every rank in it is Unknown.
    const Field& field() const { return field_; }
    int plies() const { return plies_; }
    bool isPresent(Seat seat) const { return present_[seat]; }
    bool isPlaying(Seat seat) const { return playing_[seat]; }
    const PieceHistory& pieceHistory(PieceId piece) const { return pieceHistory_[piece]; }
    const std::vector<Fight>& fights() const { return fights_; }
    /// From set-up rules, moves and announcements; battle results and counting are not yet applied.
    const Knowledge& facts() const { return facts_; }
    /// The pieces that the referee has shown to all.
    const std::bitset<kPieceCount>& shown() const { return shown_; }
    /// From a point to itself if the seat has not moved.
    Step lastStep(Seat seat) const { return lastSteps_[seat]; }
    /// The number of that move.
    int lastMovePly(Seat seat) const { return lastMovePlies_[seat]; }

private:
    struct Surroundings {
        std::array<bool, 2> enemies{};
        bool friendlyWinner = false;
        bool room = false;
    };

    Surroundings surroundingsOf(PieceId piece) const;
    void noteIdlePieces(PieceId mover);
    void noteMove(const Moved& moved);
    void noteQuietMove(PieceId piece, Point to);
    void noteBattle(const Ply& ply, const Battle& battle);
    void noteAnnouncements(const Ply& ply, const Battle& battle);
    void learn(PieceId piece, Rank rank, bool isThatRank);

    Field field_;
    int plies_ = 0;
    std::bitset<kSeatCount> present_;
    std::bitset<kSeatCount> playing_;
    std::array<PieceHistory, kPieceCount> pieceHistory_{};
    std::vector<Fight> fights_;
    Knowledge facts_{};
    std::bitset<kPieceCount> shown_;
    std::array<Step, kSeatCount> lastSteps_{};
    std::array<int, kSeatCount> lastMovePlies_{};
    std::array<int, kSeatCount> piecesMoved_{};
};

/// The place in a formation that goes with the piece. In a composed position it need not have stood there.
Point originOf(PieceId piece);
/// Where each piece stood before the plies that led to the snapshot. One that left with its defeated seat, and had no
/// part in them, is taken to have stood where it started.
std::array<Point, kPieceCount> pointsBefore(const Snapshot& snapshot, std::span<const Ply> plies);
/// The ranks that the piece could have had where it started.
RankSet setUpRanks(const Snapshot& snapshot, PieceId piece);

} // namespace zhanqi::siguo
