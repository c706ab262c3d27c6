#include "core/sanguo/marches.h"

#include "core/sanguo/march.h"

namespace zhanqi::sanguo {

std::optional<March> Marches::shownTo(Seat person, bool areSecret) const {
    const auto shown = playsFor(person) || areSecret ? orders_.find(person) : orders_.begin();
    return shown == orders_.end() ? std::nullopt : std::optional(shown->second);
}

std::optional<Move> Marches::nextMove(const Observation& known) {
    const March march = orders_.at(known.seat);
    const auto step = nextMarchMove(known, march.piece, march.goal, false);
    if (const auto* move = std::get_if<Move>(&step)) {
        return *move;
    }
    halt_ = std::get<Reason>(step);
    orders_.erase(known.seat);
    return std::nullopt;
}

void Marches::update(const Snapshot& seen) {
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

} // namespace zhanqi::sanguo
