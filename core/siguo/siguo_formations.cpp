#include "core/siguo/siguo_formations.h"

#include "core/siguo/formation_advice.h"
#include "core/siguo/player/formation_maker.h"

namespace zhanqi::siguo {

std::optional<SiguoCode> setUpObjection(Rank rank, Point point) {
    if (rank == Flag && Board::get().terrain(point) != Terrain::Headquarters) {
        return SiguoCode::FlagInHeadquarters;
    }
    if (rank == Mine && rowOf(point) < kAreaRows - 2) {
        return SiguoCode::MinesAtBack;
    }
    if (rank == Bomb && rowOf(point) == 0) {
        return SiguoCode::NoBombInFront;
    }
    return std::nullopt;
}

std::vector<Spelling> SiguoFormations::spellings() const {
    return {{"司令", '9'}, {"军长", '8'}, {"师长", '7'}, {"旅长", '6'}, {"团长", '5'}, {"营长", '4'}, {"连长", '3'},
            {"排长", '2'}, {"工兵", '1'}, {"地雷", 'M'}, {"炸弹", 'B'}, {"军旗", 'F'}, {"行营", '.'}, {"空位", '?'},
            {"軍長", '8'}, {"師長", '7'}, {"旅長", '6'}, {"團長", '5'}, {"營長", '4'}, {"連長", '3'}, {"排長", '2'},
            {"炸彈", 'B'}, {"軍旗", 'F'}, {"行營", '.'}, {"○", '.'},    {"〇", '.'},   {"。", '.'},   {"司", '9'},
            {"军", '8'},   {"师", '7'},   {"旅", '6'},   {"团", '5'},   {"营", '4'},   {"连", '3'},   {"排", '2'},
            {"兵", '1'},   {"工", '1'},   {"雷", 'M'},   {"地", 'M'},   {"炸", 'B'},   {"弹", 'B'},   {"旗", 'F'},
            {"令", '9'},   {"軍", '8'},   {"師", '7'},   {"團", '5'},   {"營", '4'},   {"連", '3'},   {"彈", 'B'}};
}

std::optional<Reason> SiguoFormations::objection(Kind kind, int place) const {
    return setUpObjection(rankOf(kind), Board::get().places(South)[place]);
}

Reason SiguoFormations::objectionToPoint(Seat seat, Point point) const {
    return areaOf(point) == seat ? Code::CampStartsEmpty : Code::OutsideOwnArea;
}

Formation SiguoFormations::fill(Formation draft, Random& random) const {
    const std::string unplaced = missing(draft);
    return completeFormation(FormationModel::builtIn(), std::move(draft), unplaced, random);
}

std::vector<Reason> SiguoFormations::advice(const Formation& formation, Seat seat, std::string_view /*rules*/) const {
    std::vector<Reason> reasons;
    for (const Flaw& flaw : findFlaws(formation)) {
        reasons.push_back({flaw.code, {Board::get().name(seat * kAreaSize + flaw.point)}});
    }
    return reasons;
}

} // namespace zhanqi::siguo
