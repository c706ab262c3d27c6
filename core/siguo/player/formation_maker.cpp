#include "core/siguo/player/formation_maker.h"

#include "core/search/portable_math.h"
#include "core/siguo/formation_advice.h"
#include "core/siguo/siguo_formations.h"

#include <cmath>

namespace zhanqi::siguo {
namespace {

constexpr int kSwapsTried = 2500;
constexpr float kFlawPenalty = 30;
/// For each percentage point of strength. More would make the formations stronger, but too much alike.
constexpr float kLogitPerStrength = 0.4F;

Point pointOf(int place) {
    return Board::get().places(South)[place];
}

bool fits(Kind kind, int place) {
    return !setUpObjection(rankOf(kind), pointOf(place));
}

float sumOver(const FormationFeatures& features, const std::vector<float>& weights) {
    float sum = 0;
    for (const Feature feature : features) {
        sum += weights[feature];
    }
    return sum;
}

/// The Flag, Mines and Bombs choose before the others, in that order.
int constraintOf(Kind kind) {
    return static_cast<int>(std::string_view("BMF").find(kind) + 1);
}

/// Fills the draft legally, and returns the places that it filled.
std::vector<int> placeAnyhow(Formation& draft, std::string unplaced, Random& random) {
    std::vector<int> filled;
    while (!unplaced.empty()) {
        const auto mostConstrained = std::ranges::max_element(unplaced, {}, constraintOf);
        const Kind kind = *mostConstrained;
        unplaced.erase(mostConstrained);

        std::vector<int> vacant;
        std::vector<int> takeable;
        for (int place = 0; place < kArmySize; ++place) {
            if (fits(kind, place) && constraintOf(draft[place]) < std::max(1, constraintOf(kind))) {
                (draft[place] == kEmptyPlace ? vacant : takeable).push_back(place);
            }
        }
        const int place = random.pick(vacant.empty() ? takeable : vacant);
        if (vacant.empty()) {
            unplaced += draft[place];
        }
        draft[place] = kind;
        filled.push_back(place);
    }
    return filled;
}

} // namespace

FormationFeatures formationFeatures(const Formation& formation) {
    const AreaRanks ranks = areaRanks(formation);
    const bool mirrored = ranks[headquartersOf(South)[1]] == Flag;
    const auto rankAt = [&](Point point) {
        return ranks[mirrored ? areaPoint(South, rowOf(point), kAreaColumns - 1 - point % kAreaColumns) : point];
    };
    FormationFeatures features{};
    auto next = features.begin();
    const auto add = [&](int firstInput, int context, Rank rank) {
        *next++ = static_cast<Feature>(firstInput + context * kRankCount + rank);
    };
    constexpr int kFirstColumnInput = kRankOnPlaceInput.size;
    constexpr int kFirstRowInput = kFirstColumnInput + kRanksInColumnInput.size;
    for (int place = 0; place < kArmySize; ++place) {
        const Point point = pointOf(place);
        const Rank rank = rankAt(point);
        add(0, place, rank);
        if (const Rank inFront = rowOf(point) > 0 ? rankAt(point - kAreaColumns) : Unknown; inFront != Unknown) {
            add(kFirstColumnInput, inFront, rank);
        }
        if (const Rank toTheLeft = point % kAreaColumns > 0 ? rankAt(point - 1) : Unknown; toTheLeft != Unknown) {
            add(kFirstRowInput, toTheLeft, rank);
        }
    }
    return features;
}

float formationLogit(const FormationModel& model, const Formation& formation) {
    return sumOver(formationFeatures(formation), model.formationWeights);
}

float formationStrength(const FormationModel& model, const Formation& formation) {
    return sumOver(formationFeatures(formation), model.formationStrengths);
}

bool canSwap(const Formation& formation, int a, int b) {
    return formation[a] != formation[b] && fits(formation[a], b) && fits(formation[b], a);
}

Formation completeFormation(const FormationModel& model, Formation draft, const std::string& unplaced, Random& random) {
    const std::vector<int> open = placeAnyhow(draft, unplaced, random);
    const auto penalty = [&] { return kFlawPenalty * static_cast<float>(findFlaws(draft).size()); };
    const auto appeal = [&] {
        const FormationFeatures features = formationFeatures(draft);
        return sumOver(features, model.formationWeights) +
               kLogitPerStrength * sumOver(features, model.formationStrengths);
    };
    float logit = appeal() - penalty();
    // Metropolis sampling: a formation comes up in proportion to the exponential of its appeal.
    for (int attempt = 0; attempt < kSwapsTried && open.size() > 1; ++attempt) {
        const int a = random.pick(open);
        const int b = random.pick(open);
        if (!canSwap(draft, a, b)) {
            continue;
        }
        std::swap(draft[a], draft[b]);
        const float needed = logit + portableLog(1 - random.unit());
        float swapped = appeal();
        swapped -= swapped >= needed ? penalty() : 0;
        if (swapped >= needed) {
            logit = swapped;
        } else {
            std::swap(draft[a], draft[b]);
        }
    }
    return draft;
}

Formation generateFormation(const FormationModel& model, Random& random) {
    const SiguoFormations rules;
    return completeFormation(model, rules.empty(), std::string(rules.army()), random);
}

} // namespace zhanqi::siguo
