#pragma once

#include "core/army/army_set_up.h"
#include "core/siguo/composition.h"

namespace zhanqi::siguo {

/// Armies on their places, or else a composed position, in which nothing is left to chance or to arrange.
class SiguoSetUp final : public ArmySetUp {
public:
    using ArmySetUp::ArmySetUp;

    void draw(Start& start, Random& random) const override;
    std::vector<Seat> arrangers(const Start& start) const override;
    bool isComposed(const Start& start) const override { return isComposition(start); }
    void read(FieldReader& fields, Start& start) const override;
    void write(FieldWriter& fields, const Start& start) const override;
    std::vector<OwnedFormation> formationsIn(const Start& start, const Snapshot& shown) const override;
};

} // namespace zhanqi::siguo
