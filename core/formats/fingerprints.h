#pragma once

#include "core/record/records.h"

/// Short values that tell whether two matches are in some sense the same.
namespace zhanqi {

/// Two matches are the same game if they have the same start, moves, notes, result, names and date. Only what an SGF
/// can hold counts, so that a game is still itself after an export.
struct GameFingerprints {
    qint64 whole = 0;
    /// What `whole` would be if it had no date.
    qint64 undated = 0;
    /// For a game of a public database: its number, event, first moves and comments, which are the same however it was
    /// read. Otherwise 0.
    qint64 inDatabase = 0;
};

/// `end` is the referee's view of the end of the main line.
GameFingerprints fingerprintsOf(const MatchRecord& record, const Snapshot& end);
GameFingerprints fingerprintsOf(const MatchRecord& record);
/// As the stem of a file's name.
QString fingerprintText(qint64 fingerprint);

/// Stands for the start and the moves up to `node`. It is stored, so it must never change.
QString lineFingerprint(const Match& match, MoveTree::Node node);
/// The same for every save of one game that was played here. It is stored too.
QString identityOf(const MatchRecord& record);

} // namespace zhanqi
