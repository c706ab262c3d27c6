#pragma once

#include "core/game/game.h"
#include "core/rating/character.h"

#include <QString>

namespace zhanqi {

/// What the user allows an engine that they have added.
struct EngineSettings {
    static constexpr int kMostMilliseconds = 3'600'000;
    static constexpr int kMostThreads = 256;
    static constexpr int kMostMegabytes = 65'536;

    /// The most for a move. With 0 it gets what our own best level would.
    int milliseconds = 0;
    int threads = 1;
    /// With 0 the engine decides.
    int megabytes = 0;
    bool operator==(const EngineSettings&) const = default;
};

struct Participant {
    QString name;
    /// The person at this computer.
    bool person = false;
    /// The computer's level, or 0.
    int level = 0;
    /// The name of the army's colour; empty for the default.
    QString colour;
    /// Milliseconds on the player's clock.
    qint64 timeUsed = 0;
    /// Another program, whose file name is `name`.
    bool engine = false;
    /// Where that program is. It is never written to a file or read from one, so that no file can start a program.
    QString program;
    /// One of GameInfo::styles; empty for the default.
    QString style;
    /// What this computer's partner has asked of it: one of GameInfo::requests, or empty.
    QString request;
    /// Milliseconds that increments have added to the clock.
    qint64 timeGained = 0;
    /// Like `program`, these are in no match file.
    EngineSettings settings;
    /// See BlendedLevel.
    int blend = 0;
    /// A person in an imported game, who may have sat at any computer. It is in no match file.
    bool guest = false;
    /// The id of the Character that plays at this level, if any.
    QString character;

    BlendedLevel strength() const { return {level, blend}; }
    bool operator==(const Participant&) const = default;
};

inline Participant participantFor(const Character& character) {
    return {.level = character.level.level,
            .blend = character.level.blend,
            .character = QString::fromStdString(character.id)};
}

/// Guesses at hidden pieces, by the point on which each started: a kind, or one of kLooseMarks.
using Marks = std::map<Point, Kind>;

/// A person set a mark, or with kHiddenKind cleared it, when so many entries had been played.
struct MarkChange {
    int ply = 0;
    Seat person = kNoSeat;
    Point origin = kNoPoint;
    Kind mark = kHiddenKind;
};

/// What everyone at the table knows of a match, apart from its moves. It is what a view gets in place of the record.
struct MatchHeader {
    const Game* game = nullptr;
    /// Those of the start.
    Options options;
    std::vector<Seat> seats;
    bool hidesPieces = false;
    /// By the seat that each started in.
    std::vector<Participant> players;
    /// See kTimeLimit; 0 for none.
    int timeLimit = 0;
    /// It counts for the person's rating, and so allows no aids.
    bool rated = false;
    /// See kMoveClock; 0 for none.
    int moveClock = 0;

    /// The players who are people at this computer.
    std::vector<Seat> people() const;
    /// Those who are not known to be programs: the people at this computer, and anyone in a replay from elsewhere.
    std::vector<Seat> humans() const;
    /// Who has each seat in that position.
    std::vector<Participant> playersBySeat(const Snapshot& snapshot) const;
    bool isRatedOnAClock() const { return rated && (timeLimit > 0 || moveClock > 0); }
    bool isTimed() const { return game->info().option(kTimeLimit) != nullptr; }
    /// In milliseconds, under a time limit. May be negative.
    qint64 timeLeft(Seat player) const {
        return timeLimit * qint64{1000} + players[player].timeGained - players[player].timeUsed;
    }
    bool isOutOfTime(Seat player) const { return timeLimit > 0 && timeLeft(player) <= 0; }
    /// Whether the ply is a seat's leaving because its time ran out.
    bool isLossOnTime(const Ply& ply, const Snapshot& after) const {
        return ply.move.type == Move::Type::Leave && isOutOfTime(after.seats[ply.move.seat].holder);
    }
};

} // namespace zhanqi
