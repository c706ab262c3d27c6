#include "app/reading/games_to_read.h"

#include "core/formats/files.h"
#include "core/game/seeds.h"
#include "core/library/match_search.h"
#include "core/search/series.h"

namespace zhanqi {

std::unique_ptr<Reading> computersGameToRead(const Game& game, const std::string& rules) {
    constexpr int kLevelLikePeople = 3;
    Series series{.game = &game, .options = game.withPresets({{kRules, rules}}), .limits = {.seed = freshSeed()}};
    series.players.assign(game.info().seatings.front().sides, game.makePlayer({kLevelLikePeople}));
    const Match match = playSeriesGame(series, 0).match;
    return std::make_unique<Reading>(match, match.start.seats.front(), match.start.seats);
}

std::optional<MatchRecord> libraryGameToRead(const Game& game, const Library& library, const Progress& progress) {
    constexpr int kFewestMoves = 40;
    library.update(progress);
    std::vector<qint64> ids =
        searchMatches(library, {.game = QString::fromStdString(game.info().id), .fewestMoves = kFewestMoves});
    Random random(freshSeed());
    random.shuffle(ids);
    for (const qint64 id : ids) {
        progress.heedStop();
        for (const QString& path : pathsOf(library, std::array{id})) {
            try {
                if (MatchRecord record = parseMatch(library.read(path));
                    game.hidesPieces(record.match.start) && record.match.refereeAtEnd().isOver()) {
                    return record;
                }
            } catch (const Refusal&) {
                // Another will do. The library's own page tells of files that cannot be read.
                continue;
            }
        }
    }
    return std::nullopt;
}

std::unique_ptr<Reading> readingFromAnySeat(const MatchRecord& record) {
    return std::make_unique<Reading>(record.match, Random(freshSeed()).pick(record.match.start.seats),
                                     record.header().humans());
}

} // namespace zhanqi
