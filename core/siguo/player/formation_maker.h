#pragma once

#include "core/army/formation_rules.h"
#include "core/siguo/learning/model.h"

namespace zhanqi::siguo {

/// Indices into Model::formationWeights: the rank on each of the 25 places, and the ranks of the 15 pairs one behind
/// the other and the 14 pairs side by side. The formation is read with its Flag to the left.
using FormationFeatures = std::array<Feature, kArmySize + 15 + 14>;
FormationFeatures formationFeatures(const Formation& formation);

/// The logarithm of how readily people choose a complete formation, up to a constant.
float formationLogit(const FormationModel& model, const Formation& formation);

/// The percentage points that a complete formation adds to its side's score, up to a constant.
float formationStrength(const FormationModel& model, const Formation& formation);

/// Whether the pieces on two places differ, and the set-up rules let them change places.
bool canSwap(const Formation& formation, int a, int b);

/// Places the `unplaced` pieces on the draft's empty places: as people would, but with a lean to what wins, and
/// differently each time.
Formation completeFormation(const FormationModel& model, Formation draft, const std::string& unplaced, Random& random);
/// The same for a whole army.
Formation generateFormation(const FormationModel& model, Random& random);

} // namespace zhanqi::siguo
