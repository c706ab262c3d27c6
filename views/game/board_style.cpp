#include "views/game/board_style.h"

#include "views/style/appearance.h"

namespace zhanqi {

int styleIndex(const Framing& framing, const std::string& game, std::span<const char* const> ids) {
    const auto& chosen = Appearance::instance().boardOptions().styles;
    const std::string id = framing.style.empty() && chosen.contains(game) ? chosen[game] : framing.style;
    const auto found = std::find(ids.begin(), ids.end(), id);
    return found == ids.end() ? 0 : static_cast<int>(found - ids.begin());
}

} // namespace zhanqi
