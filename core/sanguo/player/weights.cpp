#include "core/sanguo/player/weights.h"

#include "core/search/weights_file.h"
#include "core/weights.h"

#include <stdexcept>

namespace zhanqi::sanguo {
namespace {

constexpr unsigned kBitsOfWeight = 32;
constexpr unsigned kBitsOfByte = 8;

NetworkLayout layoutOfWeights() {
    NetworkLayout layout;
    for (const std::string_view name : kFeatureNames) {
        layout.push_back({name, Phase::Count});
    }
    return layout;
}

} // namespace

const std::array<std::string_view, Feature::Count> kFeatureNames{"persons",
                                                                 "sumOfRanks",
                                                                 "officers",
                                                                 "hasEmperor",
                                                                 "horses",
                                                                 "chariots",
                                                                 "crossbows",
                                                                 "netCaptures",
                                                                 "mounted",
                                                                 "inPlain",
                                                                 "inStartingPlace",
                                                                 "personsAdvance",
                                                                 "worstThreat",
                                                                 "secondThreat",
                                                                 "bestThreatMade",
                                                                 "carrierThreats",
                                                                 "pressure",
                                                                 "guards",
                                                                 "checks",
                                                                 "stateIsSafe",
                                                                 "stateInTheOpen",
                                                                 "toMove",
                                                                 "movesLast",
                                                                 "tempo",
                                                                 "land",
                                                                 "landCounted",
                                                                 "claimed",
                                                                 "bestClaim",
                                                                 "claimsInReach",
                                                                 "widestMounted",
                                                                 "landAtStake",
                                                                 "landToWin",
                                                                 "worstLandThreat",
                                                                 "bestLandThreatMade",
                                                                 "home",
                                                                 "movesHome",
                                                                 "stateMovesHome",
                                                                 "partsHome",
                                                                 "spareTurns",
                                                                 "finished",
                                                                 "partsHomeWithDelays",
                                                                 "walkAtRisk",
                                                                 "hasCarrier",
                                                                 "earliness",
                                                                 "partsAtFirstArrival",
                                                                 "stateDelay"};

Features WeightSet::blended(const Phases& phases) const {
    Features weights{};
    for (int feature = 0; feature < Feature::Count; ++feature) {
        for (int phase = 0; phase < Phase::Count; ++phase) {
            weights[feature] += byPhase[phase][feature] * phases[phase];
        }
        weights[feature] /= Phase::kFull;
    }
    return weights;
}

const Weights& Weights::builtIn() {
    static const Weights weights = parse(weights::sanguo());
    return weights;
}

Weights Weights::parse(std::span<const unsigned char> file) {
    const std::span<const unsigned char> body = weightsAfterHeader(file, layoutOfWeights());
    Weights weights;
    if (file.size() != weights.bytes().size()) {
        throw std::invalid_argument("the weights have the wrong size");
    }
    std::size_t next = 0;
    for (WeightSet& set : weights.sets_) {
        for (Features& ofPhase : set.byPhase) {
            for (int& weight : ofPhase) {
                std::uint32_t bits = 0;
                for (unsigned shift = 0; shift < kBitsOfWeight; shift += kBitsOfByte) {
                    bits |= std::uint32_t{body[next++]} << shift;
                }
                weight = static_cast<int>(bits);
            }
        }
    }
    return weights;
}

std::vector<unsigned char> Weights::bytes() const {
    std::vector<unsigned char> file = weightsHeader(layoutOfWeights());
    for (const WeightSet& set : sets_) {
        for (const Features& ofPhase : set.byPhase) {
            for (const int weight : ofPhase) {
                for (unsigned shift = 0; shift < kBitsOfWeight; shift += kBitsOfByte) {
                    file.push_back(static_cast<unsigned char>(static_cast<std::uint32_t>(weight) >> shift));
                }
            }
        }
    }
    return file;
}

} // namespace zhanqi::sanguo
