#include "core/siguo/formation_advice.h"

#include <bitset>

namespace zhanqi::siguo {
namespace {

/// A Brigadier or better, a Mine or a Bomb. An empty place gets the benefit of the doubt.
bool isGuard(Rank rank) {
    return rank >= Brigadier;
}

/// The points from which a piece can reach the camps once its own side has made way. Mines and headquarters never do.
std::bitset<kAreaSize> openPoints(const AreaRanks& ranks) {
    const Board& board = Board::get();
    std::bitset<kAreaSize> open;
    std::vector<Point> pending{areaPoint(South, 0, 0)};
    while (!pending.empty()) {
        const Point point = pending.back();
        pending.pop_back();
        if (areaOf(point) != South || open[point] || ranks[point] == Mine ||
            board.terrain(point) == Terrain::Headquarters) {
            continue;
        }
        open[point] = true;
        pending.insert(pending.end(), board.neighbours(point).begin(), board.neighbours(point).end());
    }
    return open;
}

/// Exposed: the piece in front of the Flag is weak, and so is one of the two beside it on the rear railway.
bool isExposed(const AreaRanks& ranks, Point flag) {
    const Point door = flag - kAreaColumns;
    const std::array flanks{door - 1, door + 1};
    return !isGuard(ranks[door]) && !std::ranges::all_of(flanks, [&](Point point) { return isGuard(ranks[point]); });
}

std::optional<SiguoCode> shutInFlaw(Rank rank) {
    if (rank == Engineer) {
        return SiguoCode::EngineerShutIn;
    }
    if (rank == Bomb) {
        return SiguoCode::BombShutIn;
    }
    return rank >= Colonel && rank <= Marshal ? std::optional(SiguoCode::OfficerShutIn) : std::nullopt;
}

} // namespace

AreaRanks areaRanks(const Formation& formation) {
    AreaRanks ranks;
    ranks.fill(Unknown);
    for (int place = 0; place < kArmySize; ++place) {
        ranks[Board::get().places(South)[place]] = rankOf(formation[place]);
    }
    return ranks;
}

std::vector<Flaw> findFlaws(const Formation& formation) {
    const AreaRanks ranks = areaRanks(formation);
    const auto open = openPoints(ranks);
    std::vector<Flaw> flaws;
    for (const Point point : Board::get().places(South)) {
        if (ranks[point] == Flag && isExposed(ranks, point)) {
            flaws.push_back({SiguoCode::FlagExposed, point - kAreaColumns});
        }
        if (const auto flaw = shutInFlaw(ranks[point]); flaw && !open[point]) {
            const bool inHeadquarters = Board::get().terrain(point) == Terrain::Headquarters;
            flaws.push_back({inHeadquarters ? SiguoCode::WastedInHeadquarters : *flaw, point});
        }
    }
    return flaws;
}

} // namespace zhanqi::siguo
