#pragma once

#include "core/record/records.h"

namespace zhanqi {

/// The turns of a running game: its record, with a referee at the end of the main line.
class LiveMatch {
public:
    explicit LiveMatch(MatchRecord record) : record_(std::move(record)), referee_(record_.match.refereeAtEnd()) {}

    /// Its moves must be changed only through this class.
    MatchRecord& record() { return record_; }
    const MatchRecord& record() const { return record_; }
    const Referee& referee() const { return referee_; }
    bool hidesPieces() const { return record_.game().hidesPieces(record_.match.start); }

    bool isPersonsTurn() const { return !referee_.isOver() && record_.players[referee_.actor()].person; }
    bool isForcedPass() const;
    /// Since the start, or since taking over.
    bool hasPersonMoved() const;
    /// After the end only in a game that hides nothing, since the end shows all. Never in a rated one.
    bool canUndo() const { return !record_.rated && (!referee_.isOver() || !hidesPieces()) && undoTarget(); }

    /// Throws Refusal.
    void append(const Move& move);
    /// Back to before a person's last free choice. The game then counts as assisted. Requires canUndo.
    void undo();

private:
    bool isPersonsDoing(const Ply& ply) const;
    /// The number of plies that an undo leaves.
    std::optional<std::size_t> undoTarget() const;

    MatchRecord record_;
    Referee referee_;
};

} // namespace zhanqi
