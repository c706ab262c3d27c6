#include "core/library/index_entry.h"

#include "core/formats/files.h"
#include "core/formats/match_upgrade.h"
#include "core/library/library.h"

#include <bit>

namespace zhanqi {
namespace {

/// Of a match's comments, so that one book does not slow every search.
constexpr std::size_t kMostBytesSearched = 1'000'000;

QString wordsOf(const MatchRecord& record, const MatchSummary& summary) {
    const MoveTree& tree = record.match.tree;
    std::string notes;
    for (const Property& property : tree.properties(MoveTree::kRoot)) {
        notes += '\n' + property.value;
    }
    for (auto node = MoveTree::kRoot; node != MoveTree::kNone && notes.size() < kMostBytesSearched;
         node = tree.nextInPreorder(node)) {
        notes += tree.comment(node).empty() ? "" : '\n' + tree.comment(node);
    }
    QStringList words{summary.origin};
    for (const Participant& player : summary.players) {
        words += player.name;
    }
    words.removeAll(QString());
    return foldedText(words.join('\n') + QString::fromStdString(notes.substr(0, kMostBytesSearched)));
}

int firstAttackOf(Seat seat, const std::vector<Ply>& history) {
    int moves = 0;
    for (const Ply& ply : history) {
        moves += ply.seat == seat ? 1 : 0;
        if (ply.seat == seat && ply.find<Battle>() != nullptr) {
            return moves;
        }
    }
    return 0;
}

std::vector<SeatEntry> seatEntriesOf(const MatchRecord& record, const Referee& end) {
    const Start& start = record.match.start;
    const SetUp& setUp = record.game().setUp();
    std::vector<OwnedFormation> formations;
    if (!record.holdsSecrets() && (setUp.isComposed(start) || !setUp.arrangers(start).empty())) {
        formations = setUp.formationsIn(start, record.match.refereeAt(MoveTree::kRoot).snapshot(kReferee));
    }
    std::vector<SeatEntry> seats;
    for (const Seat seat : start.seats) {
        const auto own = std::ranges::find_if(
            formations, [&](const OwnedFormation& each) { return each.owner == seat || each.owner == kNoSeat; });
        seats.push_back(
            {seat, own == formations.end() ? Formation() : own->formation, firstAttackOf(seat, end.history())});
    }
    return seats;
}

/// Of the moves that a symmetrical position makes alike, always the same one: the highest, as books show it.
std::int16_t canonicalMove(const Match& match, const CanonicalPosition& position, const Move& move) {
    Point greatest = kNoPoint;
    for (unsigned left = position.symmetries; left != 0; left &= left - 1) {
        greatest = std::max(greatest, match.game->symmetries().mapping(match.start, std::countr_zero(left))(move.to));
    }
    return move == Move::pass() ? Posting::kPass : static_cast<std::int16_t>(greatest);
}

std::vector<Posting> postingsOf(const Match& match, const std::vector<Ply>& history,
                                const std::optional<Result>& result) {
    const std::vector<CanonicalPosition> positions =
        match.game->symmetries().positionsAlong(match.start, match.tree.mainLine());
    std::vector<Posting> postings;
    for (std::size_t at = 0; at + 1 < positions.size(); ++at) {
        if (const Ply& ply = history[at]; ply.move.type == Move::Type::Play || ply.move == Move::pass()) {
            const std::optional<SeatResult> own = resultFor(ply.seat, result);
            postings.push_back({.key = positions[at].key,
                                .move = canonicalMove(match, positions[at], ply.move),
                                .result = own ? static_cast<std::int16_t>(*own) : Posting::kNoResult});
        }
    }
    // A game that is only a result reached no position, and two passes lead back to one that is there already.
    if (!postings.empty() && std::ranges::count(postings, positions.back().key, &Posting::key) == 0) {
        postings.push_back({.key = positions.back().key});
    }
    return postings;
}

} // namespace

IndexEntry indexEntryOf(const MatchRecord& record) {
    if (record.damage) {
        throw Refusal(*record.damage);
    }
    const Referee referee = record.match.refereeAtEnd();
    const Snapshot end = referee.snapshot(kReferee);
    MatchSummary summary{.origin = record.origin(),
                         .game = &record.game(),
                         .rules = record.match.start.rules(),
                         .opening = record.game().openingOf(end),
                         .date = record.shownDate(),
                         .players = record.header().playersBySeat(end),
                         .result = end.outcome ? std::optional(end.outcome->result()) : std::nullopt,
                         .moves = record.game().moveCount(referee.history())};
    // Those who have shared the board go by their names, and not as the person at this computer.
    const auto isNamedPerson = [](const Participant& player) { return player.person && !player.name.isEmpty(); };
    if (record.people().size() > 1 && std::ranges::any_of(summary.players, isNamedPerson)) {
        for (Participant& player : summary.players) {
            player.guest = player.person;
        }
    }
    return {summary,
            fingerprintsOf(record, end),
            mayBeMisread(record),
            wordsOf(record, summary),
            seatEntriesOf(record, referee),
            postingsOf(record.match, referee.history(), summary.result)};
}

IndexEntry importedEntryOf(const Source& source) {
    MatchRecord record = parseMatch(source);
    seatGuests(record);
    return indexEntryOf(record);
}

Formation canonicalFormation(const Game& game, const Formation& formation) {
    return std::min(formation, game.setUp().mirrored(formation));
}

} // namespace zhanqi
