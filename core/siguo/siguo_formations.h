#pragma once

#include "core/army/formation_rules.h"
#include "core/siguo/board.h"
#include "core/siguo/siguo_code.h"

namespace zhanqi::siguo {

/// The set-up rule that keeps a rank off a point of its own area.
std::optional<SiguoCode> setUpObjection(Rank rank, Point point);

class SiguoFormations final : public FormationRules {
public:
    std::string_view layout() const override { return R"(?????/?.?.?/??.??/?.?.?/?????/?????)"; }
    std::string_view army() const override { return "9877665544333222111BBMMMF"; }
    std::vector<Spelling> spellings() const override;
    std::vector<Point> places(Seat seat, std::string_view /*rules*/) const override {
        return Board::get().places(seat);
    }
    std::optional<Reason> objection(Kind kind, int place) const override;
    Reason objectionToPoint(Seat seat, Point point) const override;
    Formation fill(Formation draft, Random& random) const override;
    std::vector<Reason> advice(const Formation& formation, Seat seat, std::string_view rules) const override;
};

} // namespace zhanqi::siguo
