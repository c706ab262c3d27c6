#pragma once

#include "core/gomoku/formats/rules_hint.h"
#include "core/gomoku/formats/tree_builder.h"

namespace zhanqi::gomoku {

/// Makes a record from a format that holds one line of moves. The first that cannot be played is its damage, and all
/// that comes after is passed over.
class LineBuilder {
public:
    /// See emptyMatch.
    explicit LineBuilder(const ReadOptions& options, int size = 0, const RulesHint& hint = {})
        : LineBuilder(emptyMatch(options, size, hint), options, hint) {}
    /// For what emptyMatch gave, once stones have been set up in it.
    LineBuilder(MatchRecord empty, const ReadOptions& options, const RulesHint& hint = {})
        : record_(std::move(empty)), assumesRules_(areRulesAssumed(record_, options, hint)) {}
    LineBuilder(const LineBuilder&) = delete;

    MatchRecord& record() { return record_; }
    bool isBroken() const { return end_ == MoveTree::kNone; }
    /// Of the moves that were good.
    int length() const { return length_; }

    void play(const Move& move, Seat colour = kNoSeat);
    /// kNoPoint for a place that is not on the board, which the file spells as `text`.
    void place(Point point, const QString& text, Seat colour = kNoSeat);
    void breakOff(const QString& text, const Reason& reason);

    /// `winner` is as the file has it, kNoSeat being a draw. Throws Refusal if not even the first move can be played.
    MatchRecord finish(std::optional<Seat> winner = std::nullopt);

private:
    MatchRecord record_;
    bool assumesRules_;
    TreeBuilder builder_{record_};
    MoveTree::Node end_ = MoveTree::kRoot;
    int length_ = 0;
};

} // namespace zhanqi::gomoku
