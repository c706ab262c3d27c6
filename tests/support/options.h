#pragma once

#include "core/game/game.h"

namespace zhanqi::test {

/// Every combination of the game's options, whether it is allowed or not. A limit is tried at none and at a few times
/// its least, and what only the window offers is left out.
inline std::vector<Options> allCombinations(const Game& game) {
    std::vector<Options> combinations(1);
    for (const Option& option : game.info().options) {
        std::vector<std::string> values = option.choices;
        if (option.type == Option::Type::Limit) {
            values.push_back(std::to_string(4 * option.range.first));
        }
        if (option.hasFlag()) {
            for (const Options& others : std::exchange(combinations, {})) {
                for (const std::string& value : values) {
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
