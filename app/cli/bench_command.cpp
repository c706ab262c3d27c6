#include "app/cli/commands.h"
#include "core/registry.h"
#include "core/search/series.h"

#include <QElapsedTimer>

namespace zhanqi::cli {
namespace {

constexpr int kStarts = 10;
constexpr int kRandomGamesPerStart = 100;
constexpr int kSearchedGames = 4;
constexpr std::int64_t kNodesPerMove = 1000;

qint64 perSecond(qint64 count, const QElapsedTimer& timer) {
    return qRound64(static_cast<double>(count) * 1e9 / static_cast<double>(timer.nsecsElapsed()));
}

QString benchRules(const Series& series) {
    Random random(1);
    std::vector<Start> starts(kStarts);
    for (Start& start : starts) {
        start = series.game->randomStart(series.options, random);
    }
    QElapsedTimer timer;
    timer.start();
    qint64 moves = 0;
    for (int game = 0; game < kStarts * kRandomGamesPerStart; ++game) {
        moves += series.game->playRandomly(starts[game % kStarts], random);
    }
    return QString("random play: %1 moves, %2 moves/s").arg(moves).arg(perSecond(moves, timer));
}

QString benchSearch(const Series& series) {
    QElapsedTimer timer;
    timer.start();
    qint64 nodes = 0;
    for (int number = 0; number < kSearchedGames; ++number) {
        nodes += playSeriesGame(series, number).nodes;
    }
    return QString("search: %1 nodes, %2 nodes/s").arg(nodes).arg(perSecond(nodes, timer));
}

} // namespace

ExitStatus bench(const Arguments& /*arguments*/, const Console& console) {
    for (const Game* game : allGames()) {
        const GameInfo& info = game->info();
        for (const std::string& rules : info.rules()) {
            const Series series{.game = game,
                                .options = {{kRules, rules}},
                                .players = {game->makePlayer({kHighestLevel})},
                                .limits = {.nodes = kNodesPerMove, .seed = 1}};
            const QString label = QString::fromStdString(info.id + ' ' + rules + ' ');
            console.out << label << benchRules(series) << Qt::endl;
            console.out << label << benchSearch(series) << Qt::endl;
        }
    }
    return Success;
}

} // namespace zhanqi::cli
