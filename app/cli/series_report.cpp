#include "app/cli/series_report.h"

#include "core/game/state_text.h"

#include <QStringList>

namespace zhanqi::cli {

QString tallyLine(const Tally& tally) {
    const auto percent = [](double share) { return QString::number(100 * share, 'f', 1) + '%'; };
    QString line = QString("%1 wins, %2 draws, %3 losses").arg(tally.wins).arg(tally.draws).arg(tally.losses);
    if (tally.games() > 0) {
        const auto [low, high] = tally.interval();
        line += QString(", score %1 (95% interval %2 to %3)").arg(percent(tally.score()), percent(low), percent(high));
    }
    return line;
}

void SeriesReport::add(const SeriesGame& game) {
    std::vector<Seat> order = game.match.start.seats;
    std::ranges::rotate(order, std::ranges::find(order, game.match.start.first));
    const Outcome& outcome = *game.end.outcome;
    const bool decided = !outcome.winners.empty() && !outcome.isShared;
    winsByOrder_.resize(order.size());
    for (std::size_t at = 0; at < order.size(); ++at) {
        winsByOrder_[at] += decided && std::ranges::count(outcome.winners, order[at]) > 0 ? 1 : 0;
        seatsDefeated_ += game.end.seats[order[at]].defeated ? 1 : 0;
    }
    undecided_ += decided ? 0 : 1;
    lengths_.push_back(game.match.tree.depth(game.match.tree.lineEnd()));
    ++endings_[endingName(*game_, outcome.ending)];
}

QString SeriesReport::text() const {
    QStringList wins;
    for (const int count : winsByOrder_) {
        wins += QString::number(count);
    }
    QStringList endings;
    for (const EndingName& ending : endingsOf(*game_)) {
        if (const auto found = endings_.find(ending.name); found != endings_.end()) {
            endings += QString("%1 %2").arg(QString::fromStdString(ending.name)).arg(found->second);
        }
    }
    std::vector<int> lengths = lengths_;
    std::ranges::sort(lengths);
    return QString("wins by turn order: %1; drawn or shared: %2\nmoves: median %3, from %4 to %5\n"
                   "endings: %6\nseats defeated: %7\n")
        .arg(wins.join(", "))
        .arg(undecided_)
        .arg(lengths[lengths.size() / 2])
        .arg(lengths.front())
        .arg(lengths.back())
        .arg(endings.join(", "))
        .arg(seatsDefeated_);
}

} // namespace zhanqi::cli
