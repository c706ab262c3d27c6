#include "core/sanguo/march.h"

#include "core/sanguo/outlook.h"
#include "core/sanguo/player/beliefs.h"
#include "core/sanguo/sanguo_code.h"

#include <ranges>
#include <set>

namespace zhanqi::sanguo {
namespace {

/// The piece's steps that take no carrier along.
std::vector<Step> marchingSteps(const Field& field, PieceId piece) {
    std::vector<Step> steps;
    field.addQuietSteps(piece, steps);
    std::erase_if(steps, [](Step step) { return step.carrier != kNoPoint; });
    return steps;
}

/// The first moves of the shortest ways there, if all else stood still.
std::vector<Step> firstSteps(Field field, PieceId piece, Point goal) {
    const std::vector<Step> first = marchingSteps(field, piece);
    // For each point, those of them that begin a shortest way to it.
    using Ways = std::map<Point, std::set<std::size_t>>;
    Ways frontier;
    for (std::size_t at = 0; at < first.size(); ++at) {
        frontier[first[at].to].insert(at);
    }
    Ways reached{{field.point(piece), {}}};
    while (!frontier.empty() && !frontier.contains(goal)) {
        reached.insert(frontier.begin(), frontier.end());
        for (const auto& [point, ways] : std::exchange(frontier, {})) {
            field.move(piece, point);
            for (const Step step : marchingSteps(field, piece)) {
                if (!reached.contains(step.to)) {
                    frontier[step.to].insert(ways.begin(), ways.end());
                }
            }
        }
    }
    std::vector<Step> steps;
    std::ranges::transform(frontier[goal], std::back_inserter(steps), [&](std::size_t at) { return first[at]; });
    return steps;
}

/// The plies since the observing seat's last.
auto rivalsPlies(const Observation& observation) {
    return observation.history | std::views::reverse |
           std::views::take_while([&](const Ply& ply) { return ply.seat != observation.seat; });
}

/// Whether a piece that has just moved is likelier than not to fell one that stays behind.
bool isAnotherAttacked(const Observation& observation, const std::vector<Threat>& threats, PieceId marcher) {
    for (const Ply& ply : rivalsPlies(observation)) {
        for (const Moved& moved : ply.all<Moved>()) {
            if (std::ranges::any_of(threats, [&](const Threat& threat) {
                    return threat.attacker == moved.piece && threat.victim != marcher && threat.chance > 0.5;
                })) {
                return true;
            }
        }
    }
    return false;
}

bool hasJustLostAPiece(const Observation& observation) {
    const auto isOwn = [&](PieceId piece) { return seatOf(piece) == observation.seat; };
    for (const Ply& ply : rivalsPlies(observation)) {
        const auto* battle = ply.find<Battle>();
        const auto* surrounded = ply.find<Surrounded>();
        if ((battle != nullptr && battle->defenderFell && isOwn(battle->defender)) ||
            (surrounded != nullptr && std::ranges::any_of(surrounded->pieces, isOwn))) {
            return true;
        }
    }
    return false;
}

} // namespace

std::variant<Move, Reason> nextMarchMove(const Observation& observation, PieceId piece, Point goal, bool fresh) {
    const State state(modeOf(observation.options), observation.snapshot);
    const Field& field = state.field();
    if (!fresh && detailOf(observation.snapshot).isInDanger(observation.seat)) {
        return SanguoCode::StateInDanger;
    }
    if (field.point(piece) == kNoPoint || (!fresh && hasJustLostAPiece(observation))) {
        return SanguoCode::PieceWasLost;
    }
    const std::vector<Step> steps = firstSteps(field, piece, goal);
    if (steps.empty()) {
        return SanguoCode::NoWayThere;
    }
    const RankOdds odds = Beliefs(observation).odds();
    if (!fresh && isAnotherAttacked(observation, threatsTo(state, observation.seat, odds), piece)) {
        return SanguoCode::PieceInDanger;
    }
    const auto safe =
        std::ranges::find_if(steps, [&](Step step) { return outlookOf(state, step, odds).threats.empty(); });
    if (safe == steps.end() && !fresh) {
        return SanguoCode::MarcherInDanger;
    }
    return (safe == steps.end() ? steps.front() : *safe).move();
}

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
