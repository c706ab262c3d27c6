#include "core/siguo/player/plan.h"

#include "core/siguo/player/material.h"
#include "core/siguo/routes.h"
#include "core/siguo/state.h"

#include <limits>

namespace zhanqi::siguo {
namespace {

/// In points of worth: what each move of the way costs, the most that an attack may be expected to lose, and a Flag.
constexpr float kCostOfAMove = 8;
constexpr float kWorstTrade = -20;
constexpr float kFlagWorth = 300;

/// How well a rank suits the request, in points of worth; nothing if it is unfit. `odds` are the target's.
std::optional<float> fitness(Request::Type type, Rules rules, Rank rank, const Odds& odds) {
    if (type == Request::Guard) {
        // Any officer is better than none, and the best have more to do.
        return rank == Engineer ? std::nullopt : std::optional(std::min(kWorth[rank], kWorth[MajorGeneral]));
    }
    if (type == Request::Probe) {
        const bool suitsAnEngineer = rules == Rules::Classic || odds[Mine] > 0.3F;
        if (rank > Colonel || (rank == Engineer && !suitsAnEngineer)) {
            return std::nullopt;
        }
        return rank == Engineer ? 0 : -kWorth[rank];
    }
    float trade = kFlagWorth * odds[Flag];
    for (const Rank other : kRanks) {
        trade += odds[other] * tradeOf(rules, rank, other);
    }
    // A small piece loses little, but an attack is meant to remove its target.
    const bool mayRemoveIt = std::ranges::any_of(
        kRanks, [&](Rank other) { return odds[other] > 0 && clash(rules, rank, other) != Clash::DefenderWins; });
    return mayRemoveIt && trade >= kWorstTrade ? std::optional(trade) : std::nullopt;
}

} // namespace

Plan planFor(const Model& model, const Observation& observation, Seat partner, Request request) {
    const Snapshot& seen = observation.snapshot;
    if (!canRequest(seen, observation.history, oppositeOf(partner), request)) {
        return {};
    }
    Plan plan{request, request.goal(seen)};
    const bool strikes = request.type == Request::Attack || request.type == Request::Probe;
    if (request.type != Request::Guard && (!strikes || Board::get().terrain(plan.goal) == Terrain::Camp)) {
        return plan;
    }
    const Rules rules = detailOf(seen).rules;
    const Field field = State(rules, seen).field();
    const std::array routes{Routes(field, plan.goal), Routes(field, plan.goal, true)};
    plan.isInReach = routes[1].movesOf([&](Seat seat) { return seat == partner; }) < Routes::kNoRoute;
    if (!seesArmy(visibilityOf(observation.options), observation.seat, partner, false)) {
        return plan;
    }

    const Odds odds = strikes ? BeliefState(model, observation).beliefs[request.target(seen)] : Odds();
    float best = std::numeric_limits<float>::lowest();
    for (PieceId piece = partner * kArmySize; piece < (partner + 1) * kArmySize; ++piece) {
        const Routes& own = routes[field.rank(piece) == Engineer ? 1 : 0];
        if (!field.isFree(piece) || own.movesFrom(field.point(piece)) == Routes::kNoRoute) {
            continue;
        }
        const std::optional<float> fit = fitness(request.type, rules, field.rank(piece), odds);
        const auto moves = static_cast<float>(std::max(1, own.movesFrom(field.point(piece))));
        if (fit && *fit - kCostOfAMove * moves > best) {
            best = *fit - kCostOfAMove * moves;
            plan.runner = piece;
            plan.path = own.pathFrom(field.point(piece));
        }
    }
    return plan;
}

} // namespace zhanqi::siguo
