#include "core/sanguo/sanguo_formations.h"

#include "core/sanguo/board.h"
#include "core/sanguo/sanguo_code.h"

namespace zhanqi::sanguo {
namespace {

constexpr int kFrontRowSize = 6;
constexpr int kFirstBackPlace = 15;
/// The two places in front of the State, through which every line to it from the field runs.
constexpr std::array kGatePlaces{12, 13};
constexpr int kFillsTried = 40;

/// Judges only the pieces that are placed, so a draft is not blamed for its gaps.
std::vector<Reason> findFlaws(const Formation& formation) {
    std::vector<Reason> flaws;
    const auto guards = [&](int place) {
        const Rank rank = rankOf(formation[place]);
        return rank == Unknown || rank == Crossbow || (isPerson(rank) && rank >= General);
    };
    if (std::ranges::none_of(kGatePlaces, guards)) {
        flaws.emplace_back(SanguoCode::StateUnguarded);
    }
    if (formation.find_first_of("HR?") >= kFrontRowSize) {
        flaws.emplace_back(SanguoCode::NoCarrierInFront);
    }
    if (formation.find('E', kFirstBackPlace) != Formation::npos) {
        flaws.emplace_back(SanguoCode::EmperorAtBack);
    }
    // Each place of the front row faces one of each enemy's, with nothing between.
    for (const auto& [kind, flaw] : {std::pair('E', SanguoCode::EmperorInLineOfFire),
                                     {'C', SanguoCode::ChancellorInLineOfFire},
                                     {'D', SanguoCode::CommanderInLineOfFire}}) {
        if (formation.find(kind) < kFrontRowSize) {
            flaws.emplace_back(flaw);
        }
    }
    return flaws;
}

} // namespace

std::vector<Spelling> SanguoFormations::spellings() const {
    return {{"皇帝", 'E'}, {"丞相", 'C'}, {"大都督", 'D'}, {"将军", 'G'}, {"校尉", 'L'}, {"军司马", 'M'}, {"军侯", 'P'},
            {"士卒", 'S'}, {"国号", 'T'}, {"战马", 'H'},   {"战车", 'R'}, {"弓弩", 'B'}, {"空位", '?'},   {"北魏", 'T'},
            {"蜀汉", 'T'}, {"东吴", 'T'}, {"魏帝", 'E'},   {"蜀帝", 'E'}, {"吴帝", 'E'}, {"魏相", 'C'},   {"蜀相", 'C'},
            {"吴相", 'C'}, {"將軍", 'G'}, {"軍司馬", 'M'}, {"軍侯", 'P'}, {"國號", 'T'}, {"戰馬", 'H'},   {"戰車", 'R'},
            {"蜀漢", 'T'}, {"東吳", 'T'}, {"吳帝", 'E'},   {"吳相", 'C'}};
}

std::vector<Point> SanguoFormations::places(Seat seat, std::string_view rules) const {
    const auto& points = placesOf(seat, modeNamed(rules).mobile);
    return {points.begin(), points.end()};
}

std::optional<Reason> SanguoFormations::objection(Kind kind, int place) const {
    return (rankOf(kind) == TheState) == (place == kStatePlace) ? std::nullopt
                                                                : std::optional<Reason>(SanguoCode::StateHasItsPlace);
}

Formation SanguoFormations::fill(Formation draft, Random& random) const {
    draft[kStatePlace] = kindOf(TheState);
    std::string unplaced = missing(draft);
    std::vector<Formation> fills(kFillsTried, draft);
    for (Formation& formation : fills) {
        random.shuffle(unplaced);
        for (const Kind kind : unplaced) {
            formation[formation.find(kEmptyPlace)] = kind;
        }
    }
    return std::ranges::min(fills, {}, [](const Formation& formation) {
        return std::pair(formation.find('E') < kFrontRowSize, findFlaws(formation).size());
    });
}

std::vector<Reason> SanguoFormations::advice(const Formation& formation, Seat /*seat*/,
                                             std::string_view /*rules*/) const {
    return findFlaws(formation);
}

} // namespace zhanqi::sanguo
