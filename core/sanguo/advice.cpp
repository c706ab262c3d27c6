#include "core/sanguo/advice.h"

namespace zhanqi::sanguo {

std::optional<Threat> threatBeyond(const std::vector<Threat>& threats, const std::vector<Threat>& others) {
    const auto found = std::ranges::find_if(
        threats, [&](const Threat& threat) { return std::ranges::count(others, threat.victim, &Threat::victim) == 0; });
    return found == threats.end() ? std::nullopt : std::optional(*found);
}

} // namespace zhanqi::sanguo
