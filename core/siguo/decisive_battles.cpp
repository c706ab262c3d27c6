#include "core/siguo/decisive_battles.h"

#include "core/siguo/player/material.h"

namespace zhanqi::siguo {

std::vector<int> decisiveBattles(std::span<const Ply> history, const Snapshot& end) {
    constexpr std::size_t kMost = 5;
    constexpr float kWorthOfFlag = 1000;
    const auto worth = [&](PieceId piece) {
        const Rank rank = rankOf(end.pieces[piece].kind);
        return rank == Flag ? kWorthOfFlag : kWorth[rank];
    };
    std::vector<std::pair<float, int>> battles;
    for (int number = 1; number <= std::ssize(history); ++number) {
        if (const auto* battle = history[number - 1].find<Battle>()) {
            const float attacker = battle->attackerFell ? worth(battle->attacker) : 0;
            const float defender = battle->defenderFell ? worth(battle->defender) : 0;
            battles.emplace_back(std::max(attacker, defender), number);
        }
    }
    std::ranges::stable_sort(battles, std::greater(), &std::pair<float, int>::first);
    battles.resize(std::min(battles.size(), kMost));
    std::vector<int> numbers;
    std::ranges::transform(battles, std::back_inserter(numbers), &std::pair<float, int>::second);
    std::ranges::sort(numbers);
    return numbers;
}

} // namespace zhanqi::siguo
