#pragma once

#include "app/train/siguo/contestant.h"

namespace zhanqi::siguo {

struct FormationCheck {
    std::string rules;
    /// In every seat of the full games.
    Contestant player;
    int formations = 0;
    /// Full games for each formation. Its trial has several times as many.
    int games = 0;
    std::uint64_t seed = 0;
    int threads = 1;
};

/// Draws formations from the well-made to the careless. Prints each one's score in a trial, in full games, and in a
/// trial after its best swap, and how well the first two rank them alike.
void checkFormationTrials(const Model& model, const FormationCheck& check);

} // namespace zhanqi::siguo
