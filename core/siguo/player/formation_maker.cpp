#include "core/siguo/player/formation_maker.h"

#include "core/siguo/formation_advice.h"
#include "core/siguo/siguo_formations.h"

#include <algorithm>

namespace zhanqi::siguo {
namespace {

constexpr int kSwapsTried = 600;
constexpr float kFlawPenalty = 8;
constexpr float kWhim = 3;

/// How well each rank does in each row, front to back.
constexpr std::array<std::array<float, kAreaRows>, kRankCount> kRowFit{{
    {0.5F, 1, 1.5F, 1.5F, 0.5F, -2}, // Engineer
    {0.5F, 0, 0, 0, 0, 2},           // Lieutenant
    {1, 0, 0, 0, 0, 1.5F},           // Captain
    {1, 0.5F, 0.5F, 0, 0, 0},        // Major
    {1.5F, 1, 0.5F, 0, 0, -1},       // Colonel
    {1.5F, 1, 1, 0.5F, 0.5F, -2},    // Brigadier
    {2.5F, 1.5F, 1, 0.5F, 0, -4},    // Major General
    {2, 2, 1.5F, 0.5F, -1, -6},      // General
    {2, 2, 1.5F, 0.5F, -2, -6},      // Marshal
    {0, 0, 0, 0, 0, 0},              // Mine
    {0, 2, 1.5F, 1.5F, 0, -3},       // Bomb
    {0, 0, 0, 0, 0, 0},              // Flag
}};

Point pointOf(int place) {
    return Board::get().places(South)[place];
}

bool fits(Kind kind, int place) {
    return !setUpObjection(rankOf(kind), pointOf(place));
}

/// Judges formations by fixed principles and by whims drawn once, which is what makes each result different.
class Taste {
public:
    explicit Taste(Random& random) {
        for (auto& row : whims_) {
            std::ranges::generate(row, [&] { return kWhim * random.unit(); });
        }
    }

    float rate(const Formation& formation) const {
        const AreaRanks ranks = areaRanks(formation);
        float rating = -kFlawPenalty * static_cast<float>(findFlaws(formation).size());
        for (const Point point : Board::get().places(South)) {
            rating += kRowFit[ranks[point]][rowOf(point)] + whims_[ranks[point]][point];
            if (ranks[point] == Flag) {
                for (const Point next : Board::get().neighbours(point)) {
                    rating += ranks[next] == Mine ? 1.5F : 0;
                }
            }
            const bool backsOfficer =
                rowOf(point) > 0 && ranks[point - kAreaColumns] >= Brigadier && ranks[point - kAreaColumns] <= General;
            rating += ranks[point] == Bomb && backsOfficer ? 1.0F : 0;
        }
        return rating;
    }

private:
    std::array<std::array<float, kAreaSize>, kRankCount> whims_{};
};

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

Formation completeFormation(Formation draft, const std::string& unplaced, Random& random) {
    const std::vector<int> open = placeAnyhow(draft, unplaced, random);
    const Taste taste(random);
    float best = taste.rate(draft);
    for (int attempt = 0; attempt < kSwapsTried && open.size() > 1; ++attempt) {
        const int a = random.pick(open);
        const int b = random.pick(open);
        if (draft[a] == draft[b] || !fits(draft[a], b) || !fits(draft[b], a)) {
            continue;
        }
        std::swap(draft[a], draft[b]);
        if (const float rating = taste.rate(draft); rating > best) {
            best = rating;
        } else {
            std::swap(draft[a], draft[b]);
        }
    }
    return draft;
}

} // namespace zhanqi::siguo
