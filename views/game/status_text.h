#pragma once

#include "core/game/snapshot.h"

#include <QStringList>

namespace zhanqi {

/// How far a game with a limit of rounds has got.
struct RoundTrack {
    int round = 0;
    /// 0 where there is no limit.
    int rounds = 0;
    /// How many of the last rounds stand out, and what is said of them.
    int marked = 0;
    QString note;
};

/// Figures beside the seats. Without headings there are none.
struct Standings {
    QStringList headings;
    /// By seat, one under each heading.
    std::vector<QStringList> figures;
    /// By seat: the figure under the first heading, for a graph.
    std::vector<double> scores;
    /// The one that would win if the game ended now, if any, and the artwork that marks it.
    Seat leader = kNoSeat;
    QString leaderSign;
    QString caption;
    bool isUrgent = false;
    RoundTrack track;
};

/// What is shown under the result.
struct ResultTable {
    /// The first holds the headings.
    QList<QStringList> rows;
    /// Whose each of the others is. Its second cell names the seat.
    std::vector<Seat> seats;
    /// The result cannot be understood without it, so it stays on show for longer.
    bool isDecisive = false;
};

/// One game's own words for how a position stands. Empty means that there is nothing to say.
class StatusText {
public:
    /// What the person at the screen has to do.
    enum class Task { Watch, Wait, Move, Choose };

    virtual ~StatusText() = default;

    /// What they should be told to do. They are asked to wait only before the first move. One who watches is told what
    /// comes next and who does it, where that is more than a plain move.
    virtual QString instruction(const Snapshot& /*seen*/, Task /*task*/) const { return {}; }
    /// What players call the way in which the game began.
    virtual QString openingName(const Snapshot& /*seen*/) const { return {}; }
    /// A word or two if the seat must save itself at once.
    virtual QString alarm(const Snapshot& /*seen*/, Seat /*seat*/) const { return {}; }
    /// That the game will soon end by itself.
    virtual QString countdown(const Snapshot& /*seen*/) const { return {}; }
    /// Who is to move, where the name of the seat would mislead.
    virtual QString mover(const Snapshot& /*seen*/) const { return {}; }
    /// For a person whose seat has no turns left, in a game that goes on.
    virtual QString afterLastTurn(const Snapshot& seen, Seat seat) const;
    /// To be confirmed before the seat gives up its turn.
    virtual QString passQuestion(const Snapshot& /*seen*/, Seat /*seat*/) const { return {}; }
    /// Beside a seat's name.
    virtual QString seatNote(const Snapshot& /*seen*/, Seat /*seat*/) const { return {}; }
    virtual Standings standings(const Snapshot& /*seen*/) const { return {}; }
    virtual ResultTable resultTable(const Snapshot& /*end*/) const { return {}; }
};

} // namespace zhanqi
