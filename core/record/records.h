#pragma once

#include "core/match/match.h"
#include "core/record/formation_record.h"
#include "core/record/match_date.h"
#include "core/record/match_header.h"
#include "core/record/progress.h"

#include <QJsonObject>

namespace zhanqi {

/// A match with all else that its file holds.
struct MatchRecord {
    explicit MatchRecord(Match played) : match(std::move(played)), players(game().info().seats.size()) {}
    MatchRecord(const Game& game, Start start) : MatchRecord(Match{&game, std::move(start), {}}) {}

    const Game& game() const { return *match.game; }
    MatchHeader header() const;
    std::vector<Seat> people() const { return header().people(); }
    /// The first of the people, or kNoSeat.
    Seat personSeat() const;
    /// Whose side it is natural to watch from: the person's, or that of whoever recorded it, or else the first.
    Seat homeSeat() const;

    /// The name of the file that the library imported it from, if any.
    QString origin() const;
    const MatchDate& shownDate() const { return date.isKnown() ? date : fileDate; }
    /// The warning that other rules than those assumed for its file would give it another result.
    bool hasRulesInDoubt() const {
        return std::ranges::count(warnings, AnyEnum(Code::RulesInDoubt), &Reason::code) > 0;
    }
    /// Whether a person could still go on with it, so that what is hidden still matters.
    bool holdsSecrets() const;

    /// What a computer is told when it is to move at that referee's position.
    Observation briefing(const Referee& referee) const;

    /// One person's guesses.
    Marks& marksOf(Seat person) { return person == personSeat() ? marks : othersMarks[person]; }
    /// As they were when that person had so many entries behind them.
    Marks marksAt(Seat person, int ply) const;

    Match match;
    /// By the seat that each started in.
    std::vector<Participant> players;
    MatchDate date;
    /// For a match that has no date: when the file that the library had it from had last changed.
    MatchDate fileDate;
    /// Only on their way from one library to another.
    QStringList tags;
    /// The seat at which a foreign replay was recorded, or kNoSeat.
    Seat recordedBy = kNoSeat;
    bool assisted = false;
    /// It counts for the person's rating; and its levels were picked to match that rating.
    bool rated = false;
    bool matched = false;
    std::uint32_t seed = 0;
    /// Seconds for each of the person's moves, or 0.
    int moveClock = 0;
    /// Seconds that each player has for the whole game, or 0.
    int timeLimit = 0;
    /// See kIncrement.
    int increment = 0;
    /// The number of moves that had been played when the person took over.
    int takenOverAt = 0;
    /// The first person's guesses, and those of any others by their seats.
    Marks marks;
    std::map<Seat, Marks> othersMarks;
    /// In order.
    std::vector<MarkChange> markChanges;
    /// The keys that this version has no use for, written back as they came.
    QJsonObject extras;
    /// Where the file broke off. The match holds the moves that were good.
    std::optional<Reason> damage;
    /// What could not be taken over from a foreign file that is otherwise whole.
    std::vector<Reason> warnings;
    /// How many games its file holds.
    int gamesInFile = 1;
};

/// What a foreign file does not say. Whatever is empty or 0 gets the format's default.
struct ReadOptions {
    /// The rules come before those that a file names; or they are for files that name none; or for those, and then
    /// only a guess, like the default.
    enum class RulesUse { Always, WhereUnsaid, AsAGuess };

    QString encoding;
    std::string rules;
    int size = 0;
    int gameIndex = 0;
    RulesUse rulesUse = RulesUse::Always;
    bool operator==(const ReadOptions&) const = default;
};

/// A file's content, with all that is needed to read it the same way again.
struct Source {
    /// Without its folder. The extension gives the format.
    QString fileName;
    QByteArray bytes;
    ReadOptions options;
};

/// Is given a function that reads one match of a file or throws Refusal, and the match's number from 1, or 0
/// if it is the only one.
using MatchVisitor = std::function<void(const std::function<MatchRecord()>& read, int number)>;

struct FileProblem {
    QString path;
    Reason reason;
};

using Document = std::variant<MatchRecord, FormationRecord>;

} // namespace zhanqi
