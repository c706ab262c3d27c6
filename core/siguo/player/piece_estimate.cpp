#include "core/siguo/player/piece_estimate.h"

#include "core/siguo/player/material.h"

#include <cmath>
#include <numeric>

namespace zhanqi::siguo {
namespace {

constexpr float kFlagCaptureGain = 200;
constexpr float kLeastChance = 1e-4F;

/// By the rank of the piece in question, then by the rank that it meets.
struct BattleTables {
    std::array<Odds, kRankCount> gain{};
    std::array<Odds, kRankCount> win{};
    std::array<Odds, kRankCount> threat{};

    constexpr explicit BattleTables(Rules rules) {
        for (const Rank rank : kRanks) {
            for (const Rank other : kRanks) {
                gain[rank][other] = rank == Flag ? kFlagCaptureGain : tradeOf(rules, other, rank);
                win[rank][other] = clash(rules, other, rank) == Clash::AttackerWins ? 1 : 0;
                threat[rank][other] = isMobile(rank) ? std::max(0.0F, tradeOf(rules, rank, other)) : 0;
            }
        }
    }
};

constexpr std::array kBattleTables{BattleTables(Rules::Classic), BattleTables(Rules::Online)};

Odds expectation(const std::array<Odds, kRankCount>& table, const Odds& odds) {
    Odds sums{};
    for (const Rank rank : kRanks) {
        for (int other = 0; other < kRankCount; ++other) {
            sums[other] += odds[rank] * table[rank][other];
        }
    }
    return sums;
}

int percent(float chance) {
    return static_cast<int>(100 * chance);
}

std::vector<PieceEstimate> knownEstimates(Rules rules) {
    std::vector<PieceEstimate> estimates;
    for (const Rank rank : kRanks) {
        Odds odds{};
        odds[rank] = 1;
        estimates.emplace_back(rules, odds);
    }
    return estimates;
}

} // namespace

PieceEstimate::PieceEstimate(Rules rules, const Odds& odds)
    : worth(expectedWorth(odds)), flagChance(odds[Flag]), mine(bucketed<5, 30, 65>(percent(odds[Mine]))),
      flag(bucketed<1, 40, 75>(percent(odds[Flag]))), bomb(bucketed<5, 20>(percent(odds[Bomb]))),
      certainty(bucketed<35, 80>(percent(std::ranges::max(odds)))),
      strength(bucketed<14, 21, 28, 37, 50, 70, 100>(static_cast<int>(worth))) {
    const BattleTables& tables = kBattleTables[static_cast<int>(rules)];
    const Odds gains = expectation(tables.gain, odds);
    const Odds wins = expectation(tables.win, odds);
    const Odds threats = expectation(tables.threat, odds);
    const bool mobile = odds[Mine] + odds[Flag] < 1 - kLeastChance;
    for (const Rank rank : kRanks) {
        const auto points = static_cast<int>(gains[rank] + 1000) - 1000;
        gain[rank] = 1 + bucketed<-50, -28, -16, -9, -4, 0, 4, 9, 16, 26, 42, 70, 120>(points).value;
        win[rank] = bucketed<3, 30, 55, 78, 95>(percent(wins[rank])).value;
        threat[rank] = mobile ? 1 + bucketed<1, 4, 8, 13, 20, 32, 55>(static_cast<int>(threats[rank])).value : 0;
    }
    for (float below = odds[Engineer]; below < 0.25F && lowerQuartileRank < General; below += odds[lowerQuartileRank]) {
        lowerQuartileRank = static_cast<Rank>(lowerQuartileRank + 1);
    }
}

const PieceEstimate& PieceEstimates::onKnown(Rules rules, Rank rank) {
    static const std::array known{knownEstimates(Rules::Classic), knownEstimates(Rules::Online)};
    return known[static_cast<int>(rules)][rank];
}

Odds PieceEstimates::narrowed(PieceId piece, Rank least, bool exposed) const {
    const bool inHeadquarters = Board::get().terrain(originOf(piece)) == Terrain::Headquarters;
    RankSet possible = kAnyRank & ~(only(least) - 1);
    if (least > Engineer) {
        possible &= ~(only(Bomb) | only(Flag) | (rules_ == Rules::Classic ? only(Mine) : 0));
    }
    if (exposed) {
        possible &= ~(inHeadquarters ? only(Flag) : kImmobileRanks);
    }
    Odds odds{};
    for (const Rank rank : kRanks) {
        odds[rank] = has(possible, rank) ? beliefs_[piece][rank] : 0;
    }
    const float sum = std::reduce(odds.begin(), odds.end());
    if (sum <= 0) {
        return beliefs_[piece];
    }
    std::ranges::transform(odds, odds.begin(), [&](float chance) { return chance / sum; });
    return odds;
}

} // namespace zhanqi::siguo
