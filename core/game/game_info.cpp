#include "core/game/game_info.h"

#include <algorithm>

namespace zhanqi {

std::optional<bool> GameInfo::isMarkRight(Kind mark, Kind kind) const {
    if (markedKinds.contains(mark)) {
        return markedKinds.at(mark).find(kind) != std::string::npos;
    }
    return kLooseMarks.find(mark) == std::string_view::npos ? std::optional(mark == kind) : std::nullopt;
}

const Option* GameInfo::option(std::string_view name) const {
    const auto found = std::ranges::find(options, name, &Option::name);
    return found == options.end() ? nullptr : &*found;
}

Options GameInfo::completed(const Options& chosen) const {
    Options all;
    for (const Option& each : options) {
        all.set(each.name, chosen[each.name].empty() ? each.defaultChoice : chosen[each.name]);
    }
    return all;
}

const Seating& GameInfo::seating(const Options& chosen) const {
    const auto found =
        std::ranges::find(seatings, chosen.number(kSeats), [](const Seating& each) { return std::ssize(each.seats); });
    return found == seatings.end() ? seatings.front() : *found;
}

Option seatsOption(const std::vector<Seating>& seatings) {
    std::vector<int> counts(seatings.size());
    std::ranges::transform(seatings, counts.begin(), [](const Seating& each) { return std::ssize(each.seats); });
    return Option::numbers(kSeats, Option::Type::Seating, counts, counts.front());
}

} // namespace zhanqi
