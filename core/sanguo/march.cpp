#include "core/sanguo/march.h"

#include "core/sanguo/sanguo_code.h"
#include "core/sanguo/state.h"

namespace zhanqi::sanguo {
namespace {

constexpr int kNear = 2;

/// The first move of a shortest way there, if all else stood still.
std::optional<Step> firstStep(Field field, PieceId piece, Point goal) {
    std::array<Step, kCellCount> firstSteps{};
    const Point start = field.point(piece);
    std::vector<Point> queue{start};
    std::vector<Step> steps;
    for (std::size_t head = 0; head < queue.size(); ++head) {
        field.move(piece, queue[head]);
        steps.clear();
        field.addQuietSteps(piece, steps);
        for (const Step step : steps) {
            if (step.carrier == kNoPoint && step.to != start && firstSteps[step.to].to == kNoPoint) {
                firstSteps[step.to] = head == 0 ? step : firstSteps[step.from];
                queue.push_back(step.to);
            }
        }
    }
    return firstSteps[goal].to == kNoPoint ? std::nullopt : std::optional(firstSteps[goal]);
}

std::optional<Reason> dangerAt(const Field& field, PieceId marcher, Point point) {
    Field after = field;
    after.move(marcher, point);
    std::optional<Reason> danger;
    for (PieceId enemy = 0; enemy < kPieceCount; ++enemy) {
        const Point at = after.point(enemy);
        if (seatOf(enemy) == seatOf(marcher) || at == kNoPoint || after.isHome(seatOf(enemy), at)) {
            continue;
        }
        if (distance(at, point) <= kNear) {
            return SanguoCode::EnemyIsNear;
        }
        after.forEachTarget(enemy, [&](Point target) {
            const Clash result = clash(after.rank(enemy), after.rank(marcher), after.mode().hidden);
            if (target == point &&
                (after.isShot({at, point}) || result == Clash::AttackerWins || result == Clash::BothFall)) {
                danger = SanguoCode::EnemyHasRange;
            }
        });
    }
    return danger;
}

bool hasJustLostAPiece(const Observation& observation) {
    const auto isOwn = [&](PieceId piece) { return seatOf(piece) == observation.seat; };
    for (auto ply = observation.history.rbegin(); ply != observation.history.rend() && ply->seat != observation.seat;
         ++ply) {
        const auto* battle = ply->find<Battle>();
        const auto* surrounded = ply->find<Surrounded>();
        if ((battle != nullptr && battle->defenderFell && isOwn(battle->defender)) ||
            (surrounded != nullptr && std::ranges::any_of(surrounded->pieces, isOwn))) {
            return true;
        }
    }
    return false;
}

} // namespace

std::variant<Move, Reason> nextMarchMove(const Observation& observation, PieceId piece, Point goal, bool fresh) {
    const State state(modeNamed(observation.options.rules()), observation.snapshot);
    const Field& field = state.field();
    if (!fresh && detailOf(observation.snapshot).isInDanger(observation.seat)) {
        return SanguoCode::StateInDanger;
    }
    if (field.point(piece) == kNoPoint || (!fresh && hasJustLostAPiece(observation))) {
        return SanguoCode::PieceWasLost;
    }
    const std::optional<Step> step = firstStep(field, piece, goal);
    if (!step) {
        return SanguoCode::NoWayThere;
    }
    for (const Point point : {step->from, step->to}) {
        if (const auto danger = fresh ? std::nullopt : dangerAt(field, piece, point)) {
            return *danger;
        }
    }
    return step->move();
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
