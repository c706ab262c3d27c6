#include "core/siguo/remark.h"

#include "core/siguo/player/distances.h"
#include "core/siguo/state.h"

namespace zhanqi::siguo {
namespace {

constexpr int kMovesOfAThreat = 3;

class Remarker {
public:
    Remarker(const Ply& ply, const Snapshot& after, Request request)
        : seat_(ply.seat), step_(stepOf(ply.move)), battle_(ply.find<Battle>()), seen_(after), request_(request),
          subject_(request.subject(oppositeOf(seat_))), goal_(request.goal(after)),
          after_(State(detailOf(after).rules, after).field()), before_(after_) {
        if (battle_ != nullptr) {
            before_.remove(battle_->attacker);
            before_.move(battle_->defender, step_.to);
        }
        before_.move(ply.find<Moved>()->piece, step_.from);
    }

    Remark remark() const {
        if (const std::optional<Remark> remark = aboutTheRequest()) {
            return *remark;
        }
        if (areaOf(step_.to) == seat_ && (battle_ != nullptr || standsIn(seat_, true))) {
            return Remark::DefendsItself;
        }
        return battle_ != nullptr ? Remark::FightsElsewhere : isInPlace() ? Remark::IsInPlace : Remark::Delays;
    }

private:
    std::optional<Remark> aboutTheRequest() const {
        const bool hitsTarget = battle_ != nullptr && battle_->defender == request_.target(seen_);
        switch (request_.type) {
        case Request::AttackLeft:
        case Request::AttackRight: return ofAnOffensive();
        case Request::Defend: return ofADefence();
        case Request::Attack:
        case Request::Probe:
            return hitsTarget ? Remark::Strikes : when(nears(Routes(before_, goal_), 1), Remark::Approaches);
        case Request::Avoid:
            return when(hitsTarget || (isExposed(step_.to) && !isExposed(step_.from)), Remark::Disobeys);
        case Request::Guard: return ofAGuard(battle_ != nullptr && step_.to == goal_, Routes(before_, goal_), 1);
        case Request::MakeWay:
            return step_.from == goal_ ? Remark::IsInPlace : when(step_.to == goal_ && !isInPlace(), Remark::Disobeys);
        case Request::Judgement: break;
        }
        return std::nullopt;
    }

    std::optional<Remark> ofAnOffensive() const {
        if (battle_ != nullptr) {
            return when(seatOf(battle_->defender) == subject_, Remark::Strikes);
        }
        const Distances& distances = Distances::of(after_.rules());
        const auto span = [&](Point point) {
            const auto [left, right] = headquartersOf(subject_);
            return std::min(distances.span(left, point), distances.span(right, point));
        };
        return when(span(step_.to) < span(step_.from) && areaOf(step_.to) != seat_, Remark::Approaches);
    }

    std::optional<Remark> ofADefence() const {
        if (battle_ == nullptr && uncoversFlag(before_, step_, askersFlag())) {
            return Remark::Disobeys;
        }
        return ofAGuard(battle_ != nullptr && areaOf(step_.to) == subject_, routesToFlag(before_, askersFlag()),
                        kMovesOfACover);
    }

    /// A piece is on guard within `moves` of the routes' goal.
    std::optional<Remark> ofAGuard(bool strikes, const Routes& routes, int moves) const {
        if (strikes) {
            return Remark::Strikes;
        }
        if (routes.movesFrom(step_.from) <= moves && !isInPlace()) {
            return Remark::Disobeys;
        }
        if (!nears(routes, moves)) {
            return std::nullopt;
        }
        return routes.movesFrom(step_.to) <= moves ? Remark::IsInPlace : Remark::Approaches;
    }

    bool isInPlace() const {
        const auto isOwn = [this](Seat seat) { return seat == seat_; };
        switch (request_.type) {
        case Request::AttackLeft:
        case Request::AttackRight: return standsIn(subject_, false);
        case Request::Defend: return routesToFlag(after_, askersFlag()).movesOf(isOwn) <= kMovesOfACover;
        case Request::Guard: return Routes(after_, goal_).movesOf(isOwn) <= 1;
        case Request::Avoid:
            return std::ranges::none_of(seen_.pieces, [&](const SeenPiece& piece) {
                return piece.seat == seat_ && piece.point != kNoPoint && isExposed(piece.point);
            });
        case Request::MakeWay: return after_.isEmpty(goal_) || seatOf(after_.occupant(goal_)) != seat_;
        default: return false;
        }
    }

    static std::optional<Remark> when(bool isTrue, Remark remark) {
        return isTrue ? std::optional(remark) : std::nullopt;
    }

    /// A quiet move towards the routes' goal, by a piece that was more than `moves` from it.
    bool nears(const Routes& routes, int moves) const {
        return battle_ == nullptr && routes.movesFrom(step_.from) > std::max(moves, routes.movesFrom(step_.to));
    }

    /// To the piece that is to be avoided.
    bool isExposed(Point point) const {
        return Board::get().terrain(point) != Terrain::Camp && Routes(after_, goal_).movesFrom(point) == 1;
    }

    /// An enemy, or else one of the mover's pieces.
    bool standsIn(Seat area, bool enemy) const {
        return std::ranges::any_of(seen_.pieces, [&](const SeenPiece& piece) {
            return piece.point != kNoPoint && areaOf(piece.point) == area &&
                   (enemy ? after_.areEnemies(piece.seat, seat_) : piece.seat == seat_);
        });
    }

    Point askersFlag() const {
        const auto [left, right] = headquartersOf(subject_);
        return !after_.isEmpty(left) && after_.rank(after_.occupant(left)) == Flag ? left : right;
    }

    Seat seat_;
    Step step_;
    const Battle* battle_;
    const Snapshot& seen_;
    Request request_;
    Seat subject_;
    Point goal_;
    Field after_;
    Field before_;
};

} // namespace

bool uncoversFlag(const Field& before, Step step, Point flag) {
    Field after = before;
    after.move(before.occupant(step.from), step.to);
    const auto isEnemy = [&](Seat seat) { return before.areEnemies(seat, areaOf(flag)); };
    const int moves = routesToFlag(after, flag).movesOf(isEnemy);
    return moves <= kMovesOfAThreat && moves < routesToFlag(before, flag).movesOf(isEnemy);
}

Remark remarkOn(const Ply& ply, const Snapshot& after, Request request) {
    return Remarker(ply, after, request).remark();
}

} // namespace zhanqi::siguo
