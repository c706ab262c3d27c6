#include "views/siguo/habits_text.h"

#include "core/siguo/habits.h"
#include "views/siguo/text/siguo_names.h"
#include "views/text/tr.h"

#include <numeric>

namespace zhanqi::siguo {
namespace {

int totalOf(const std::array<int, kRankCount>& counts) {
    return std::reduce(counts.begin(), counts.end());
}

int shareOf(int part, int whole) {
    return qRound(100.0 * part / whole);
}

/// Requires a count.
QString commonestRanks(const std::array<int, kRankCount>& counts) {
    constexpr int kMostNamed = 3;
    std::array ranks = kRanks;
    std::ranges::stable_sort(ranks, std::greater(), [&](Rank rank) { return counts[rank]; });
    QStringList items;
    for (const Rank rank : std::span(ranks).first(kMostNamed)) {
        if (counts[rank] > 0) {
            items += QString("%1 %2%").arg(rankTitle(rank)).arg(shareOf(counts[rank], totalOf(counts)));
        }
    }
    return listText(items);
}

} // namespace

QStringList habitLines(std::span<const PlayedSeat> games) {
    const Habits habits(games);
    QStringList lines;
    if (const int moves = totalOf(habits.firstMovers); moves > 0) {
        lines += Tr::tr("First move: an attack %1%, into a camp %2%. Made by: %3.")
                     .arg(shareOf(habits.firstAttacks, moves))
                     .arg(shareOf(habits.firstCamps, moves))
                     .arg(commonestRanks(habits.firstMovers));
    }
    if (const int attacks = habits.attacksOnLeft + habits.attacksOnRight; attacks > 0) {
        lines += Tr::tr("Attacks: %1% on the left, %2% on the right.")
                     .arg(shareOf(habits.attacksOnLeft, attacks))
                     .arg(100 - shareOf(habits.attacksOnLeft, attacks));
    }
    lines += Tr::tr("Bluffs, a small piece walking up to a winner: %1 a game.")
                 .arg(habits.bluffs / static_cast<double>(games.size()), 0, 'f', 1);
    if (totalOf(habits.behindMajorGenerals) > 0) {
        lines += Tr::tr("Behind a Major General: %1.").arg(commonestRanks(habits.behindMajorGenerals));
    }
    return lines;
}

} // namespace zhanqi::siguo
