#pragma once

#include "core/match/match.h"
#include "core/siguo/deduction/public_history.h"
#include "core/siguo/siguo_position.h"

#include <functional>

namespace zhanqi::siguo {

struct HumanGames {
    std::vector<Match> training;
    std::vector<Match> validation;
};

/// The whole `.jgs` games in the folder, of which the seed sets one in eight aside for validation. Throws
/// std::runtime_error if they are too few for that.
HumanGames readHumanGames(const std::string& folder, std::uint64_t seed);

/// Calls `visit` before each move on the board.
void replay(const Match& match, const std::function<void(const Referee&, const PublicHistory&, Step next)>& visit);

std::vector<Formation> formationsOf(std::span<const Match> matches);

} // namespace zhanqi::siguo
