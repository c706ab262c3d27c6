#include "app/train/sanguo/prior.h"

namespace zhanqi::sanguo {
namespace {

void guess(WeightSet& set, int feature, int score, int phase = Phase::Always) {
    set.byPhase[phase][feature] = score * WeightSet::kParts;
}

void guessPieces(WeightSet& set, Mode mode, bool limited) {
    // Under a limit, a piece that will not get home counts only as a capture.
    const auto worth = [&](Rank rank) { return worthOf(rank, mode) / (mode.mobile && limited ? 3 : 1); };
    guess(set, Feature::Persons, worth(Soldier));
    guess(set, Feature::SumOfRanks, (worth(Emperor) - worth(Soldier)) / Emperor);
    guess(set, Feature::Horses, worth(Horse));
    guess(set, Feature::Chariots, worth(Chariot));
    guess(set, Feature::Crossbows, worth(Crossbow));
    guess(set, Feature::Home, worth(mode.hidden ? Commander : Horse));
    guess(set, Feature::Mounted, 100);
    guess(set, Feature::SecondThreat, -15);
    guess(set, Feature::Checks, -1200);
}

void guessPositional(WeightSet& set, bool limited) {
    guess(set, Feature::PersonsAdvance, limited ? 60 : 10);
    guess(set, Feature::PersonsAdvance, 80, Phase::CountIsInSight);
    guess(set, Feature::Pressure, -250);
    guess(set, Feature::Guards, 200);
    guess(set, Feature::NearestLand, 10);
    guess(set, Feature::NearestLand, 90, Phase::CountIsInSight);
    guess(set, Feature::NearestLand, 110, Phase::CountIsNear);
    guess(set, Feature::ToMove, 500, Phase::CountIsInSight);
    guess(set, Feature::MovesLast, limited ? 500 : 1500, Phase::CountIsInSight);
    guess(set, Feature::LandCounted, 20, Phase::CountIsInSight);
    guess(set, Feature::LandCounted, 110, Phase::CountIsNear);
}

void guessClaims(WeightSet& set) {
    guess(set, Feature::Pressure, -100);
    guess(set, Feature::Guards, 100);
    guess(set, Feature::Claimed, 120);
    guess(set, Feature::Claimed, 120, Phase::CountIsInSight);
    guess(set, Feature::Claimed, 500, Phase::CountIsNear);
    guess(set, Feature::BestClaim, 40);
    guess(set, Feature::ClaimsInReach, 10);
    guess(set, Feature::HasEmperor, 1500);
    guess(set, Feature::Tempo, 1500);
}

void guessEscort(WeightSet& set) {
    guess(set, Feature::NetCaptures, 1000);
    guess(set, Feature::Pressure, -60);
    guess(set, Feature::Checks, -1200);
    guess(set, Feature::Home, 1000);
    guess(set, Feature::StateMovesHome, -300);
    guess(set, Feature::PartsAtFirstArrival, 20);
    guess(set, Feature::PartsAtFirstArrival, 30, Phase::CountIsInSight);
    guess(set, Feature::PartsHomeWithDelays, 20);
    guess(set, Feature::Earliness, 30);
}

void guessMobile(WeightSet& set, bool hidden, bool limited) {
    guess(set, Feature::NetCaptures, 300);
    guess(set, Feature::Pressure, -60);
    guess(set, Feature::StateIsSafe, hidden ? 1000 : 1800);
    guess(set, Feature::StateMovesHome, hidden ? -60 : -500);
    guess(set, Feature::MovesHome, limited || hidden ? 0 : -100);
    guess(set, Feature::SpareTurns, 150);
    guess(set, Feature::PartsHome, 25);
    guess(set, Feature::PartsHome, 70, Phase::CountIsInSight);
    guess(set, Feature::Home, limited ? 2000 : 0, Phase::CountIsNear);
}

} // namespace

Weights priorWeights() {
    Weights weights;
    for (const Mode mode : {Mode{false, false}, Mode{false, true}, Mode{true, false}, Mode{true, true}}) {
        for (const bool limited : {false, true}) {
            WeightSet& set = weights.of(mode, limited);
            guessPieces(set, mode, limited);
            if (mode.mobile) {
                guessMobile(set, mode.hidden, limited);
            } else {
                guessPositional(set, limited);
            }
        }
    }
    for (const bool hidden : {false, true}) {
        const Mode mode{.hidden = hidden, .scoring = Scoring::Claims};
        guessPieces(weights.of(mode, true), mode, true);
        guessClaims(weights.of(mode, true));
    }
    guessEscort(weights.of({.mobile = true, .hidden = true, .scoring = Scoring::Escort}, true));
    return weights;
}

} // namespace zhanqi::sanguo
