#pragma once

#include "core/army/formation_rules.h"

namespace zhanqi::sanguo {

class SanguoFormations final : public FormationRules {
public:
    std::string_view layout() const override {
        return "??????"
               "/?????"
               "/????"
               "/???";
    }
    std::string_view army() const override { return "ECDGLMPSSSHHRRBBBT"; }
    std::vector<Spelling> spellings() const override;
    std::vector<Point> places(Seat seat, std::string_view rules) const override;
    std::optional<Reason> objection(Kind kind, int place) const override;
    Reason objectionToPoint(Seat /*seat*/, Point /*point*/) const override { return Code::OutsideOwnArea; }
    Formation fill(Formation draft, Random& random) const override;
    std::vector<Reason> advice(const Formation& formation, Seat seat, std::string_view rules) const override;
};

} // namespace zhanqi::sanguo
