#include "core/library/player_report.h"

#include "core/formats/files.h"
#include "core/library/match_search.h"
#include "core/review/review.h"

namespace zhanqi {
namespace {

void addMove(PlayerReport::Account& account, const ReviewedMove& move) {
    ++account.moves;
    account.mistakes += move.isMistake() ? 1 : 0;
    account.cost += move.cost >= ReviewedMove::kInaccuracy ? move.cost : 0;
}

void addGame(PlayerReport& report, const Match& match, Seat seat, const QString& path) {
    const Referee referee = match.refereeAtEnd();
    report.games.push_back({seat, match.refereeAt(MoveTree::kRoot).snapshot(kReferee), referee.history()});
    const std::vector<ReviewedMove> moves = movesOf(seat, storedReview(match));
    if (!isComplete(moves)) {
        report.unreviewed.push_back({path, seat});
        return;
    }
    const Options options = match.game->info().completed(match.start.options);
    for (std::size_t at = 0; at < moves.size(); ++at) {
        addMove(report.total, moves[at]);
        addMove(report.byPhase[report.byPhase.size() * at / moves.size()], moves[at]);
        addMove(report.bySeat[seat], moves[at]);
        if (moves[at].cost >= ReviewedMove::kInaccuracy) {
            addMove(report.byTheme[moves[at].theme], moves[at]);
        }
        for (const Option& option : match.game->info().options) {
            if (option.type == Option::Type::Word) {
                addMove(report.byOption[option.name][options[option.name]], moves[at]);
            }
        }
    }
}

} // namespace

PlayerReport reportOn(const Library& library, const Game& game, const QString& player, const Progress& progress) {
    // A game in which somebody has barely moved has nothing to review.
    constexpr int kFewestMoves = 8;
    std::vector<qint64> ids = searchMatches(
        library, {.game = QString::fromStdString(game.info().id), .fewestMoves = kFewestMoves, .player = player});
    ids.resize(std::min(ids.size(), PlayerReport::kMostGames));
    PlayerReport report;
    for (const std::optional<MatchSummary>& summary : summariesOf(library, ids)) {
        progress.heedStop();
        if (!summary || !summary->result) {
            continue;
        }
        const auto seated = std::ranges::find(summary->players, spellingsOf(player).first, [](const Participant& each) {
            return spellingsOf(playerKey(each)).first;
        });
        try {
            if (const MatchRecord record = parseMatch(library.read(summary->path));
                seated != summary->players.end() && !record.holdsSecrets()) {
                addGame(report, record.match, static_cast<Seat>(seated - summary->players.begin()), summary->path);
            }
        } catch (const Refusal&) {
            // The library reports it.
        }
    }
    return report;
}

} // namespace zhanqi
