#pragma once

#include "core/formats/fingerprints.h"
#include "core/library/match_summary.h"
#include "core/record/records.h"

namespace zhanqi {

/// A position that a game passed through, and what came next. The index keeps arrays of these as they lie in memory.
struct Posting {
    static constexpr std::int16_t kEnd = -1;
    static constexpr std::int16_t kPass = -2;
    static constexpr std::int16_t kNoResult = -1;

    std::uint64_t key = 0;
    std::int32_t game = 0;
    /// A point in the position's canonical orientation, kPass or kEnd.
    std::int16_t move = kEnd;
    /// A SeatResult for the mover, or kNoResult.
    std::int16_t result = kNoResult;

    /// Positions are stored in buckets, so that an import writes thousands of rows and not millions.
    static int bucketOf(std::uint64_t positionKey) { return static_cast<int>(positionKey >> 50U); }
};

struct SeatEntry {
    Seat seat = kNoSeat;
    /// As it was played; empty if there is none or it is still a secret.
    Formation formation;
    /// How many moves it had made when it first attacked, that one included; 0 if it never did.
    int firstAttack = 0;
};

/// All that the index holds of one match.
struct IndexEntry {
    /// Without its path, collections and tags.
    MatchSummary summary;
    GameFingerprints fingerprints;
    /// See mayBeMisread.
    bool mayBeMisread = false;
    /// What a search for text looks through beside the date, folded.
    QString words;
    std::vector<SeatEntry> seats;
    /// Without their game.
    std::vector<Posting> postings;
};

/// Throws Refusal for a damaged record.
IndexEntry indexEntryOf(const MatchRecord& record);
/// Of a line of a collection.
IndexEntry importedEntryOf(const Source& source);

/// The one that stands for a formation and its mirror image.
Formation canonicalFormation(const Game& game, const Formation& formation);

} // namespace zhanqi
