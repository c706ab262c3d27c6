#pragma once

#include "core/game/game.h"

namespace zhanqi::test {

/// Every combination of the game's options, the clocks aside, whether it is allowed or not.
inline std::vector<Options> allCombinations(const Game& game) {
    std::vector<Options> combinations(1);
    for (const Option& option : game.info().options) {
        if (option.type != Option::Type::Clock) {
            for (const Options& others : std::exchange(combinations, {})) {
                for (const std::string& value : option.choices) {
                    combinations.push_back(others.with(option.name, value));
                }
            }
        }
    }
    return combinations;
}

inline std::string describe(const Game& game, const Options& options) {
    std::string text = game.info().id;
    for (const auto& [name, value] : options.values()) {
        text.append(" ").append(name).append("=").append(value);
    }
    return text;
}

} // namespace zhanqi::test
