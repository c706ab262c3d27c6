#include "core/sanguo/outlook.h"

#include "core/sanguo/ranking.h"

namespace zhanqi::sanguo {
namespace {

std::vector<Point> landOf(const State& state, Seat seat) {
    std::vector<Point> points;
    for (const auto& [point, holder] : territoryOf(state)) {
        if (holder == seat) {
            points.push_back(point);
        }
    }
    return points;
}

State afterSuccess(State state, Step step) {
    const PieceId piece = state.field().occupant(step.from);
    const Rank rank = state.field().rank(piece);
    const PieceId target = state.field().occupant(step.to);
    if (state.field().mode().hidden && target >= 0 && state.field().rank(target) != TheState) {
        state.setRank(piece, Emperor);
        state.setRank(target, Soldier);
    }
    state.play(step);
    state.setRank(piece, rank);
    return state;
}

} // namespace

Outlook outlookOf(const State& state, Step step, const RankOdds& odds) {
    const PieceId piece = state.field().occupant(step.from);
    const PieceId carrier = step.carrier == kNoPoint ? kNoPiece : state.field().occupant(step.carrier);
    const Seat seat = seatOf(piece);
    const State after = afterSuccess(state, step);
    Outlook outlook{.isTrade = after.field().point(piece) == kNoPoint, .threats = threatsTo(after, seat, odds)};
    std::erase_if(outlook.threats, [&](const Threat& threat) {
        return threat.victim != piece && threat.victim != carrier && threat.victim != stateOf(seat);
    });
    if (!state.field().mode().mobile) {
        const std::vector<Point> held = landOf(state, seat);
        const std::vector<Point> willHold = landOf(after, seat);
        std::ranges::set_difference(willHold, held, std::back_inserter(outlook.gained));
        std::ranges::set_difference(held, willHold, std::back_inserter(outlook.lost));
    }
    return outlook;
}

} // namespace zhanqi::sanguo
