#include "core/gomoku/unclaimed_fouls.h"

#include "core/game/reason.h"
#include "core/gomoku/gomoku_position.h"
#include "core/gomoku/grid.h"

#include <algorithm>
#include <sstream>

namespace zhanqi::gomoku {

std::vector<UnclaimedFoul> unclaimedFoulsOf(const Start& start) {
    std::vector<UnclaimedFoul> fouls;
    if (start.options[kUnclaimedFouls].empty()) {
        return fouls;
    }
    for (std::istringstream words(start.options[kUnclaimedFouls]); !(words >> std::ws).eof();) {
        int stone = 0;
        char colon = 0;
        std::string name;
        words >> stone >> colon >> name;
        std::ranges::transform(name, name.begin(), [](unsigned char letter) { return std::tolower(letter); });
        if (colon != ':' || pointFromTop(xOf(pointNamed(name)), yOf(pointNamed(name)), kRenjuSize) == kNoPoint) {
            throw Refusal(Code::BadValue, {kUnclaimedFouls});
        }
        fouls.push_back({stone, pointNamed(name)});
    }
    return fouls;
}

std::optional<Start> overlookingFoul(const Start& start, std::span<const Move> line) {
    GomokuPosition position(start);
    for (const Move& move : line) {
        position.play(move);
    }
    const std::optional<UnclaimedFoul> foul = position.foulToClaim();
    if (!foul) {
        return std::nullopt;
    }
    std::vector<UnclaimedFoul> fouls = unclaimedFoulsOf(start);
    fouls.push_back(*foul);
    Start lenient = start;
    setUnclaimedFouls(lenient, fouls);
    return lenient;
}

void setUnclaimedFouls(Start& start, const std::vector<UnclaimedFoul>& fouls) {
    std::string text;
    for (const auto& [stone, point] : fouls) {
        text += (text.empty() ? "" : " ") + std::to_string(stone) + ':' + nameOf(point);
    }
    start.options.set(kUnclaimedFouls, text);
}

} // namespace zhanqi::gomoku
