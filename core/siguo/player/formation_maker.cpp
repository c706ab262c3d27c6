#include "core/siguo/player/formation_maker.h"

#include "core/siguo/formation_advice.h"
#include "core/siguo/siguo_formations.h"

#include <algorithm>
#include <cmath>

namespace zhanqi::siguo {
namespace {

constexpr int kSwapsTried = 2500;
constexpr float kFlawPenalty = 30;

Point pointOf(int place) {
    return Board::get().places(South)[place];
}

bool fits(Kind kind, int place) {
    return !setUpObjection(rankOf(kind), pointOf(place));
}

/// The Flag, Mines and Bombs choose before the others, in that order.
int choosiness(Kind kind) {
    return static_cast<int>(std::string_view("BMF").find(kind) + 1);
}

/// Fills the draft legally, and returns the places that it filled.
std::vector<int> placeAnyhow(Formation& draft, std::string unplaced, Random& random) {
    std::vector<int> filled;
    while (!unplaced.empty()) {
        const auto choosiest = std::ranges::max_element(unplaced, {}, choosiness);
        const Kind kind = *choosiest;
        unplaced.erase(choosiest);

        std::vector<int> vacant;
        std::vector<int> takeable;
        for (int place = 0; place < kArmySize; ++place) {
            if (fits(kind, place) && choosiness(draft[place]) < std::max(1, choosiness(kind))) {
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

FormationTraits traitsOf(const Formation& formation) {
    const AreaRanks ranks = areaRanks(formation);
    const bool mirrored = ranks[headquartersOf(South)[1]] == Flag;
    const auto rankAt = [&](Point point) {
        return ranks[mirrored ? areaPoint(South, rowOf(point), kAreaColumns - 1 - point % kAreaColumns) : point];
    };
    FormationTraits traits{};
    auto next = traits.begin();
    const auto add = [&](int context, Rank rank) { *next++ = static_cast<Feature>(context * kRankCount + rank); };
    for (int place = 0; place < kArmySize; ++place) {
        const Point point = pointOf(place);
        add(place, rankAt(point));
        if (rowOf(point) > 0 && rankAt(point - kAreaColumns) != Unknown) {
            add(kArmySize + rankAt(point - kAreaColumns), rankAt(point));
        }
        if (point % kAreaColumns > 0 && rankAt(point - 1) != Unknown) {
            add(kArmySize + kRankCount + rankAt(point - 1), rankAt(point));
        }
    }
    return traits;
}

float appealOf(const Model& model, const Formation& formation) {
    float appeal = 0;
    for (const Feature trait : traitsOf(formation)) {
        appeal += model.formationTaste[trait];
    }
    return appeal;
}

bool canSwap(const Formation& formation, int a, int b) {
    return formation[a] != formation[b] && fits(formation[a], b) && fits(formation[b], a);
}

Formation completeFormation(const Model& model, Formation draft, const std::string& unplaced, Random& random) {
    const std::vector<int> open = placeAnyhow(draft, unplaced, random);
    const auto penalty = [&] { return kFlawPenalty * static_cast<float>(findFlaws(draft).size()); };
    float rating = appealOf(model, draft) - penalty();
    // Metropolis sampling: a formation comes up about as often as people would choose it.
    for (int attempt = 0; attempt < kSwapsTried && open.size() > 1; ++attempt) {
        const int a = random.pick(open);
        const int b = random.pick(open);
        if (!canSwap(draft, a, b)) {
            continue;
        }
        std::swap(draft[a], draft[b]);
        const float needed = rating + std::log(1 - random.unit());
        float swapped = appealOf(model, draft);
        swapped -= swapped >= needed ? penalty() : 0;
        if (swapped >= needed) {
            rating = swapped;
        } else {
            std::swap(draft[a], draft[b]);
        }
    }
    return draft;
}

} // namespace zhanqi::siguo
