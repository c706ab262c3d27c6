#pragma once

#include "core/match/match.h"
#include "core/siguo/learning/model.h"

#include <functional>

namespace zhanqi::siguo {

struct SelfPlayRun {
    /// The learning rates fall from the first game to the last.
    int games = 0;
    /// A run that was cut off goes on from here.
    int firstGame = 0;
    std::uint64_t seed = 0;
    /// The result does not depend on them.
    int threads = 1;
    /// Their formations and results are learned from too. May be empty.
    std::span<const Match> humanGames;
    /// The tuned policies of earlier generations. The run adds its own.
    std::vector<PolicyNetwork> pastSelves;
    /// If there is one, the model plays only against it, to find what beats it. The rival learns nothing, not even the
    /// model's habits. It takes the place of what the model knew of people.
    const Model* rival = nullptr;
    /// Called now and then, when the model is fit to be saved, and told if it ends a generation.
    std::function<void(bool endsGeneration)> checkpoint;
};

/// Makes the tuned policy a copy of the human one, and the beliefs about computers a copy of those about people, and
/// starts the value and the formations' strengths afresh.
void resetTuning(Model& model, Random& random);

/// Policy iteration. It goes on from the model's present tunedPolicy, value, ofComputers and formationStrengths, and
/// reports progress on stderr.
void tuneBySelfPlay(Model& model, const SelfPlayRun& run);

} // namespace zhanqi::siguo
