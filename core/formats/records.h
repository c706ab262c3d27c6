#pragma once

#include "core/game/match.h"

#include <QDateTime>
#include <QJsonObject>

namespace zhanqi {

struct Participant {
    QString name;
    /// The person at this computer.
    bool person = false;
    /// The computer's level, or 0.
    int level = 0;
    /// The name of the army's colour; empty for the default.
    QString colour;
    bool operator==(const Participant&) const = default;
};

/// A match with all else that its file holds.
struct MatchRecord {
    MatchRecord(const Game& game, Start start)
        : match{&game, std::move(start), {}}, players(game.info().seats.size()) {}

    const Game& game() const { return *match.game; }
    /// kNoSeat if nobody at this computer played.
    Seat personSeat() const;

    Match match;
    /// By seat.
    std::vector<Participant> players;
    QDateTime date;
    bool assisted = false;
    std::uint32_t seed = 0;
    /// Seconds for each of the person's moves, or 0.
    int moveClock = 0;
    /// The number of moves that had been played when the person took over.
    int takenOverAt = 0;
    /// The person's guesses, by the point on which the piece started.
    std::map<Point, Kind> marks;
    /// The keys that this version has no use for, written back as they came.
    QJsonObject extras;
    /// Where the file broke off. The match holds the moves that were good.
    std::optional<Reason> damage;
};

struct FormationRecord {
    const Game* game = nullptr;
    /// May be a draft.
    Formation formation;
    QString name;
    QString notes;
    QJsonObject extras;
};

struct FileProblem {
    QString path;
    Reason reason;
};

using Document = std::variant<MatchRecord, FormationRecord>;

} // namespace zhanqi
