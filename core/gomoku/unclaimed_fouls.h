#pragma once

#include "core/game/move.h"
#include "core/game/start.h"

/// Over the board a double three or four loses only if White claims it. The start of a game that was played there lists
/// those that White let pass, and they do not end it.
namespace zhanqi::gomoku {

/// Its name among a start's options, though no new game offers it, and its key in files: "9:j8 15:g7".
inline constexpr auto kUnclaimedFouls = "unclaimedFouls";

struct UnclaimedFoul {
    /// How many stones stand with it.
    int stone = 0;
    Point point = kNoPoint;
    bool operator==(const UnclaimedFoul&) const = default;
};

/// Throws Refusal.
std::vector<UnclaimedFoul> unclaimedFoulsOf(const Start& start);
/// See GamePlugin::overlookingFoul. Requires a legal line.
std::optional<Start> overlookingFoul(const Start& start, std::span<const Move> line);
/// Requires at least one.
void setUnclaimedFouls(Start& start, const std::vector<UnclaimedFoul>& fouls);

} // namespace zhanqi::gomoku
