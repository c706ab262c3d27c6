#include "core/rating/character.h"

#include <algorithm>

namespace zhanqi {
namespace {

/// Lets a level choose among the moves that the habit leaves.
class HabitualPlayer final : public Player {
public:
    HabitualPlayer(std::unique_ptr<Player> level, const Habit& habit, int obeys)
        : level_(std::move(level)), habit_(habit), obeys_(obeys) {}

    Decision choose(const Observation& observation, const SearchLimits& limits,
                    const std::stop_token& stop) const override {
        // Not a stream from which a level or a blend draws its own luck.
        if (Random(limits.seed + 1, observation.history.size()).below(100) >= obeys_) {
            return level_->choose(observation, limits, stop);
        }
        const std::vector<Move> ofItsKind = habit_.moves(observation);
        Observation narrowed = observation;
        std::erase_if(narrowed.legalMoves,
                      [&](const Move& move) { return (std::ranges::count(ofItsKind, move) > 0) == habit_.shuns; });
        const bool hasMove = std::ranges::any_of(narrowed.legalMoves, &Move::namesPoint);
        return level_->choose(hasMove ? narrowed : observation, limits, stop);
    }

private:
    std::unique_ptr<Player> level_;
    const Habit& habit_;
    int obeys_;
};

} // namespace

std::unique_ptr<Player> makeCharacterPlayer(const Game& game, const Character& character, const std::string& request) {
    std::unique_ptr<Player> level = makeBlendedPlayer(game, character.level, character.style, request);
    if (character.habit == nullptr) {
        return level;
    }
    return std::make_unique<HabitualPlayer>(std::move(level), *character.habit, character.obeys);
}

} // namespace zhanqi
