#include "core/sanguo/player/beliefs.h"

#include <cmath>
#include <numeric>

namespace zhanqi::sanguo {
namespace {

constexpr double kShortStepOdds = 0.55;
constexpr int kMostTellingSteps = 6;

/// A set of ranks is a number with one digit for each rank, which counts its copies.
constexpr auto kDigitWeights = [] {
    std::array<int, kRankCount + 1> weights{1};
    for (int rank = 0; rank < kRankCount; ++rank) {
        weights[rank + 1] = weights[rank] * (kCopies[rank] + 1);
    }
    return weights;
}();
constexpr int kSetCount = kDigitWeights.back();

struct RankMultiset {
    /// Also the place of the next piece to get a rank.
    std::uint8_t size = 0;
    std::uint16_t ranksLeft = 0;
};

const std::vector<RankMultiset>& multisets() {
    static const std::vector<RankMultiset> table = [] {
        std::vector<RankMultiset> all(kSetCount);
        for (int set = 0; set < kSetCount; ++set) {
            for (const Rank rank : kRanks) {
                const int given = set / kDigitWeights[rank] % (kCopies[rank] + 1);
                all[set].size += given;
                all[set].ranksLeft |= given < kCopies[rank] ? 1U << rank : 0;
            }
            // The State has its place, so half of the sets lead nowhere.
            if ((set >= kDigitWeights[TheState]) != (all[set].size > kStatePlace)) {
                all[set].ranksLeft = 0;
            }
        }
        return all;
    }();
    return table;
}

template <class Visit> void forEachRankLeft(const RankMultiset& multiset, Visit visit) {
    for (unsigned left = multiset.ranksLeft; left != 0; left &= left - 1) {
        visit(static_cast<Rank>(std::countr_zero(left)));
    }
}

} // namespace

Beliefs::Beliefs(const Observation& observation)
    : seen_(modeOf(observation.options), observation.snapshot), evidence_(gatherEvidence(observation)) {
    for (PieceId piece = 0; piece < kPieceCount; ++piece) {
        const SeenPiece& seen = observation.snapshot.pieces[piece];
        hidden_[piece] = seen.point != kNoPoint && seen.kind == kHiddenKind;
        const double sliderOdds = std::pow(kShortStepOdds, std::min(evidence_[piece].shortSteps, kMostTellingSteps));
        for (const Rank rank : kRanks) {
            weights_[piece][rank] = (evidence_[piece].ranks[rank] ? 1 : 0) * (slides(rank) ? sliderOdds : 1);
        }
        if (hidden_[piece] && (armies_.empty() || armies_.back().seat != seatOf(piece))) {
            armies_.push_back({seatOf(piece), std::vector<double>(kSetCount)});
        }
    }
    for (Army& army : armies_) {
        const std::vector<RankMultiset>& table = multisets();
        army.completions.back() = 1;
        for (int set = kSetCount - 2; set >= 0; --set) {
            const RankWeights& weights = weights_[firstPieceOf(army.seat) + table[set].size];
            double total = 0;
            forEachRankLeft(table[set],
                            [&](Rank rank) { total += weights[rank] * army.completions[set + kDigitWeights[rank]]; });
            army.completions[set] = total;
        }
    }
}

State Beliefs::determinize(Random& random) const {
    State determinization = seen_;
    for (const Army& army : armies_) {
        int set = 0;
        for (PieceId piece = firstPieceOf(army.seat); piece < firstPieceOf(army.seat + 1); ++piece) {
            double left = random.unit() * army.completions[set];
            Rank drawn = Unknown;
            forEachRankLeft(multisets()[set], [&](Rank rank) {
                const double share = weights_[piece][rank] * army.completions[set + kDigitWeights[rank]];
                drawn = share > 0 && left >= 0 ? rank : drawn;
                left -= share;
            });
            determinization.setRank(piece, drawn);
            set += kDigitWeights[drawn];
        }
    }
    return determinization;
}

std::array<Beliefs::RankWeights, kArmySize> Beliefs::oddsOf(const Army& army) const {
    std::array<RankWeights, kArmySize> odds{};
    std::vector<double> beginnings(kSetCount);
    beginnings.front() = 1 / army.completions.front();
    for (int set = 0; set < kSetCount - 1; ++set) {
        const RankMultiset& multiset = multisets()[set];
        forEachRankLeft(multiset, [&](Rank rank) {
            const double weight = beginnings[set] * weights_[firstPieceOf(army.seat) + multiset.size][rank];
            beginnings[set + kDigitWeights[rank]] += weight;
            odds[multiset.size][rank] += weight * army.completions[set + kDigitWeights[rank]];
        });
    }
    return odds;
}

RankOdds Beliefs::odds() const {
    RankOdds all = weights_;
    for (RankWeights& weights : all) {
        const double sum = std::accumulate(weights.begin(), weights.end(), 0.0);
        std::ranges::for_each(weights, [sum](double& weight) { weight /= sum; });
    }
    for (const Army& army : armies_) {
        std::ranges::copy(oddsOf(army), all.begin() + firstPieceOf(army.seat));
    }
    return all;
}

std::vector<Deduction> Beliefs::deductions() const {
    std::vector<Deduction> all;
    for (const Army& army : armies_) {
        const auto odds = oddsOf(army);
        for (int place = 0; place < kArmySize; ++place) {
            const PieceId piece = firstPieceOf(army.seat) + place;
            if (!hidden_[piece]) {
                continue;
            }
            Deduction& deduction = all.emplace_back(Deduction{.piece = piece, .clues = evidence_[piece].clues});
            Clue counted{.type = Clue::Type::Counted};
            for (const Rank rank : kRanks) {
                if (odds[place][rank] > 0) {
                    deduction.odds.emplace_back(kindOf(rank), odds[place][rank]);
                } else if (evidence_[piece].ranks[rank]) {
                    counted.kinds += kindOf(rank);
                }
            }
            std::ranges::stable_sort(deduction.odds, std::greater(), &std::pair<Kind, double>::second);
            if (!counted.kinds.empty()) {
                deduction.clues.push_back(counted);
            }
        }
    }
    return all;
}

} // namespace zhanqi::sanguo
