#include "app/play/marches.h"

namespace zhanqi {

std::optional<March> Marches::shownTo(Seat person, bool areSecret) const {
    const auto shown = has(person) || areSecret ? orders_.find(person) : orders_.begin();
    return shown == orders_.end() ? std::nullopt : std::optional(shown->second);
}

std::variant<Move, Reason> Marches::begin(const Observation& known, const March& march) {
    auto first = game_.march(known, march.piece, march.goal, true);
    if (std::holds_alternative<Move>(first)) {
        orders_[known.seat] = march;
    }
    return first;
}

std::optional<Move> Marches::next(const Observation& known) {
    const March march = orders_.at(known.seat);
    const auto step = game_.march(known, march.piece, march.goal, false);
    if (const auto* move = std::get_if<Move>(&step)) {
        return *move;
    }
    halt_ = std::get<Reason>(step);
    orders_.erase(known.seat);
    return std::nullopt;
}

void Marches::follow(const Snapshot& seen) {
    halt_.reset();
    std::erase_if(orders_, [&](const auto& entry) {
        const auto& [seat, march] = entry;
        return !seen.isActive(seat) || seen.pieces[march.piece].point == march.goal;
    });
}

void Marches::clear() {
    orders_.clear();
    halt_.reset();
}

} // namespace zhanqi
