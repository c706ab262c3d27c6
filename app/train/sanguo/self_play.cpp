#include "app/train/sanguo/self_play.h"

#include "core/sanguo/ranking.h"
#include "core/sanguo/sanguo_game.h"
#include "core/sanguo/sanguo_position.h"
#include "core/search/parallel.h"

#include <QThread>

#include <atomic>
#include <iomanip>
#include <sstream>

namespace zhanqi::sanguo {

double SelfPlayGame::shareOf(Seat seat) const {
    const std::vector<Seat> winners = outcomeOf(states.back())->winners;
    return static_cast<double>(std::ranges::count(winners, seat)) / static_cast<double>(winners.size());
}

SelfPlayGame playGame(const SelfPlayStart& from, const std::function<Move(const Observation&, const State&)>& choose) {
    Random random(from.seed);
    const Start start = game().randomStart(from.options, random);
    Snapshot armies = setUp().deployed(start);
    if (from.missing != Unknown) {
        const auto army = std::span(armies.pieces).subspan(firstPieceOf(from.handicapped), kArmySize);
        std::ranges::find(army, kindOf(from.missing), &SeenPiece::kind)->point = kNoPoint;
    }
    for (SeenPiece& piece : armies.pieces) {
        piece.point = piece.kind == kindOf(TheState) || random.unit() < from.strength ? piece.point : kNoPoint;
    }
    SelfPlayGame played{{State(modeOf(start.options), armies, start.options.number(kRounds))}};
    SanguoPosition position(played.states.back());
    Observation known{.options = start.options};
    while (position.turn() != kNoSeat) {
        known.seat = position.turn();
        known.snapshot = position.snapshot(known.seat);
        known.legalMoves = position.legalMoves();
        const Move move = choose(known, position.state());
        known.history.push_back({move, known.seat, position.play(move), known.seat});
        played.moves.push_back(move);
        played.states.push_back(position.state());
    }
    return played;
}

void addShare(Tally& tally, double share) {
    tally.add(share == 1 || share == 0 ? share : 0.5);
}

std::string scoreText(const Tally& tally) {
    std::ostringstream text;
    text << std::fixed << std::setprecision(1) << 100 * tally.score() << "% (95% interval "
         << 100 * tally.interval().first << " to " << 100 * tally.interval().second << ')';
    return text.str();
}

void forEachGame(int games, const std::function<void(int)>& play) {
    std::atomic<int> next = 0;
    runInParallel(QThread::idealThreadCount(), {}, [&](int /*job*/) {
        for (int number = next++; number < games; number = next++) {
            play(number);
        }
    });
}

} // namespace zhanqi::sanguo
